// The calculator: every change asks Python again, and the address and the tab keep what was given.
import { all, on, one } from "../dom.js";
import { question, show } from "../live.js";
import { cancel, startPython } from "../python.js";
import "../sliders.js";
import { addressOf } from "./calculator/address.js";
import { forgetDrafts, keepDraft, recallDraft, wasForgottenSince } from "./calculator/drafts.js";
import { showExplorer, watchExplorer } from "./calculator/explorer.js";
import { calculatorForm } from "./calculator/form.js";
import { holdStill, reveal, watchStrip } from "./calculator/screen.js";
import { showLink, watchTakeaway } from "./calculator/takeaway.js";
import { offerMetrics, showTargets, watchTargets } from "./calculator/targets.js";
import { watchUpload } from "./calculator/upload.js";
import { longWork } from "./calculator/work.js";

const root = one(document, "[data-widget=calculator]");
const form = calculatorForm(root, update);
const address = addressOf(root);
const work = longWork(root, cancel);
const placeStrip = watchStrip(root);
const upload = watchUpload(root, ({ isFile, isAnotherTable }) => {
  if (isAnotherTable) form.dropFileChoices();
  form.choose("file");
  update(isFile);
});
/** Until the reader gives something, there is only the example, which is not worth keeping. */
let worthKeeping = false;
let latestUpdate = 0;

async function request() {
  const files = form.kind() === "file" ? await upload.files() : [];
  const fields = form.fields();
  if (files.length) fields.filenames = files.map(({ name }) => name).join("\n");
  if (root.querySelector("#paper[open]")) fields.paper = "1";
  return { fields, files };
}

/** Whether the tab can keep it. */
function keep() {
  const unfolded = all(root, "details[id][open]").map(({ id }) => id);
  const draft = { form: form.draft(), upload: upload.draft(), unfolded };
  return worthKeeping && keepDraft(address.keys(form.kind() === "file"), draft);
}

/** @param {number} classifiers */
function offerAliases(classifiers) {
  one(root, "#aliases").hidden = classifiers < 2;
  for (const [index, field] of all(root, "#aliases .field").entries())
    field.hidden = index >= classifiers;
}

/** @param {import("../live.js").Reply} reply */
function showAnswer(reply) {
  const { sections, metrics, slider, classifiers } = reply.data ?? {};
  for (const section of all(root, "[data-part]"))
    section.hidden = !sections?.includes(section.dataset.part);
  one(root, ".takeaway").hidden = !sections?.length;
  if (classifiers && form.kind() === "summary") offerAliases(classifiers);
  show(root, { ...reply, values: {}, state: null });
  form.answered(reply);
  offerMetrics(root, metrics);
  showExplorer(root, slider);
}

async function update(isNewFile = false) {
  const thisUpdate = ++latestUpdate;
  worthKeeping = true;
  root.toggleAttribute("data-waiting", true);
  address.write(form.fields());
  const { fields, files } = await request();
  if (thisUpdate !== latestUpdate) return;
  const reply = await work((onProgress) => question(root, fields, { files, onProgress }), update);
  if (!reply || thisUpdate !== latestUpdate) return;
  holdStill(root, () => showAnswer(reply));
  root.toggleAttribute("data-waiting", false);
  // A file's counts stand in the address only where coming back to it will find the file too.
  if (reply.state && keep()) address.write(fields, reply.state);
  showLink(root, address.shared(fields, reply.state));
  reveal(root, isNewFile);
  placeStrip();
}

/** The answer on show belongs to other numbers, so it goes at once. */
function answerAfresh() {
  for (const region of all(root, "[data-region]")) show(root, blank(region.dataset.region ?? ""));
  showAnswer(blank(""));
  showTargets(root);
  update();
}

/** @param {string} region @returns {import("../live.js").Reply} */
function blank(region) {
  return { regions: { [region]: "" }, errors: {}, values: {}, state: null, say: "", data: null };
}

function forgetFile() {
  form.dropFileChoices();
  upload.restore();
  forgetDrafts();
  answerAfresh();
  one(root, "#file").focus();
}

function forgetAll() {
  form.reset();
  upload.restore();
  forgetDrafts();
  answerAfresh();
  worthKeeping = false;
  address.write({});
  root.scrollIntoView();
}

function start() {
  const given = address.read();
  const { own, latest } = recallDraft(address.keys(false)[0]);
  upload.restore((own ?? latest)?.upload);
  if (own) {
    form.restore(own.form);
    for (const id of own.unfolded) document.getElementById(id)?.setAttribute("open", "");
  } else {
    form.open(given, latest?.form);
  }
  if (own || Object.keys(given).length) answerAfresh();
  else showLink(root, address.shared(form.fields()));
}

watchExplorer(root);
watchTargets(root);
watchTakeaway(root, request, work);
on(root, "click", "#forget-file", forgetFile);
on(root, "click", "#forget", forgetAll);
on(root, "click", ".rest [data-preset]", () => one(root, ".brief").scrollIntoView());
on(root, "click", ".unfold", (button) => {
  button.ariaExpanded = String(button.ariaExpanded !== "true");
});
one(root, "#paper").addEventListener("toggle", () => {
  if (root.querySelector("#paper[open] [data-region]:empty")) update();
});
// Inside somebody else's article, Python waits until the reader reaches for a field.
root.addEventListener("focusin", startPython);
for (const type of ["statechange", "pagehide"]) addEventListener(type, keep);
document.addEventListener("visibilitychange", keep);
addEventListener("pageshow", () => {
  if (!wasForgottenSince()) return;
  worthKeeping = false;
  location.replace(location.pathname);
});

start();
