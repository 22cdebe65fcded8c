// A challenge is solved when the reader lets go of its slider on a row that Python says meets it.
import { all, on, one, say } from "../../dom.js";
import { keepInTab, recallFromTab } from "../../tab-storage.js";
import { onRedraw, shownDeck } from "./deck.js";

const STORED = "solved-challenges-1";
const widget = one(document, "[data-widget=challenges]");
/** @type {{deck: string, names: string[]}} An author's preview is no reader's progress. */
let solved = (parent === window && recallFromTab(STORED)) || { deck: "", names: [] };

const solvedNames = () => (solved.deck === shownDeck() ? solved.names : []);

function showSolved() {
  for (const challenge of all(widget, "[data-challenge]")) {
    const done = solvedNames().includes(challenge.dataset.challenge ?? "");
    challenge.classList.toggle("solved", done);
    one(challenge, ".lesson").hidden = !done;
  }
}

showSolved();
onRedraw(showSolved);
on(widget, "change", "[type=range]", () => {
  const met = one(widget, ".met").textContent.split(" ");
  const fresh = met.filter((name) => name && !solvedNames().includes(name));
  if (!fresh.length) return;
  solved = { deck: shownDeck(), names: [...solvedNames(), ...fresh] };
  if (parent === window) keepInTab(STORED, solved);
  showSolved();
  say(fresh.map((name) => one(widget, `[data-challenge=${name}] .lesson`).textContent).join(" "));
});
