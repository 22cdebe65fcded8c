// The editor's rows and buttons. Python reads what they hold.
import { all, on, one } from "../dom.js";
import { fieldsOf, fill } from "../live.js";
import { startPython } from "../python.js";
import { readState } from "../state.js";
import { announce } from "./threshold/announce.js";
import { open, redraw, reset } from "./threshold/deck.js";
import { widgets } from "./threshold/lookup.js";

const root = one(document, "[data-widget=emails]");
const editor = one(root, "#editor");
const rows = one(editor, ".rows");
const undo = one(editor, "[data-do=undo]");
const stockRows = rows.innerHTML;
let added = 0;
/** Typing while Python loads must not cancel a button that was pressed before. */
let pendingAction = "";
let deckBeforeReset = "";

async function send(action = pendingAction) {
  pendingAction = action;
  undo.hidden = true;
  const reply = await redraw(root, fieldsOf(editor), action);
  if (!reply) return;
  pendingAction = "";
  if (!reply.state) return;
  announce(root);
  for (const other of widgets) if (other !== root) redraw(other, reply.state);
}

/** @type {Record<string, (button: HTMLElement) => void>} */
const actions = {
  add() {
    const row = one(editor, "template").innerHTML.replaceAll("@", `-${++added}`);
    one(rows, "ul").insertAdjacentHTML("beforeend", row);
    one(rows, "li:last-child input").focus();
    send();
  },
  remove(button) {
    const buttons = all(editor, "[data-do=remove], [data-do=add]");
    buttons[buttons.indexOf(button) + 1].focus();
    button.closest("li")?.remove();
    send();
  },
  reset() {
    deckBeforeReset = readState().deck || deckBeforeReset;
    undo.hidden = !deckBeforeReset;
    pendingAction = "";
    rows.innerHTML = stockRows;
    fill(editor, { positive: "", negative: "" });
    reset();
    announce(root);
  },
  undo() {
    one(editor, "[data-do=reset]").focus();
    undo.hidden = true;
    open(deckBeforeReset);
  },
  paste: () => send("paste"),
  swap: () => send("swap"),
};

editor.addEventListener("toggle", startPython);
on(editor, "input", "input", () => send());
on(editor, "click", "[data-do]", (button) => actions[button.dataset.do ?? ""](button));
root.addEventListener("answered", (event) => {
  const { data } = /** @type {CustomEvent} */ (event).detail;
  if (data) rows.innerHTML = data;
});
