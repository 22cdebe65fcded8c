// The calculator: every change asks Python again, and the address keeps what was typed.
import { all, on, one } from "../dom.js";
import { refresh } from "../live.js";
import { cancel, startPython } from "../python.js";
import { readState } from "../state.js";
import { showExplorer, watchExplorer } from "./calculator/explorer.js";
import { calculatorForm } from "./calculator/form.js";
import { showLink, watchTakeaway } from "./calculator/takeaway.js";
import { watchUpload } from "./calculator/upload.js";
import { longWork } from "./calculator/work.js";

const root = one(document, "[data-widget=calculator]");
const form = calculatorForm(root, update);
const work = longWork(root, { stop: cancel, again: update });
/** @type {File | undefined} */
let upload;

function asked() {
  const file = form.have() === "file" ? upload : undefined;
  return { fields: { ...form.fields(), ...(file && { filename: file.name }) }, file };
}

async function update() {
  const { fields, file } = asked();
  form.remember();
  const reply = await work((onProgress) => refresh(root, fields, { file, onProgress }));
  if (!reply) return;
  form.forgetRefused(reply.errors);
  showExplorer(root, reply.data);
  showLink(root, readState());
  for (const error of all(root, ".error:not(:empty)"))
    error.closest("details")?.setAttribute("open", "");
}

watchUpload(root, (file) => {
  upload = file;
  form.startOver("file");
});
watchExplorer(root);
watchTakeaway(root, asked, work);
on(root, "click", ".unfold", (button) => {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
});
// The strip with the headline is only for while the answer itself is off the screen.
new IntersectionObserver(
  (changes) => {
    one(root, ".glance").hidden = changes.at(-1)?.isIntersecting ?? false;
  },
  { rootMargin: "0px 0px -80px" },
).observe(one(root, ".results"));
// Inside somebody else's article, Python waits until the reader reaches for a field.
root.addEventListener("focusin", startPython);

form.open(readState());
showLink(root, form.fields());
