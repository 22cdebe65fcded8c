// The calculator's fields: which are on show, which the reader set, and their place in the address.
import { all, on, one } from "../../dom.js";
import { controlsOf, fieldsOf, fill } from "../../live.js";
import { writeState } from "../../state.js";

/** @typedef {import("../../live.js").Texts} Texts */

/** Choices that the address may hold although their controls come and go with the answer. */
const SHARED_PICKS = ["model", "metric", "flagged"];
/** What a person has, when an address does not say: the first of these fields that it holds. */
const IMPLIED_BY = {
  claim: ["accuracy"],
  plan: ["prevalence", "recall", "specificity"],
  several: ["tp1"],
  categories: ["categories"],
  matrix: ["tp", "fp", "fn", "tn"],
  size: ["cases", "positives"],
};

/**
 * @param {HTMLElement} root
 * @param {() => void} changed
 */
export function calculatorForm(root, changed) {
  const question = one(root, ".question");
  const fixed = controlsOf(question);
  const names = [...new Set(fixed.map((control) => control.name))];
  const totals = controlsOf(one(root, ".totals"));
  const counts = controlsOf(one(root, ".counts"));
  /** What the reader wrote, as against an example's numbers and totals that Python added up. */
  const typed = new Set();
  /** @type {Texts} Choices made in controls that Python drew. It proposes all the others. */
  let picks = {};

  const have = () => fieldsOf(one(root, ".have")).have;

  /** @param {string} kind */
  function show(kind) {
    fill(root, { have: kind });
    root.dataset.have = have();
    one(root, ".have :checked").closest("details")?.setAttribute("open", "");
    for (const part of all(root, "[data-for]")) part.hidden = !part.dataset.for?.includes(have());
  }

  /** @returns {Texts} */
  function fields() {
    const shown = Object.entries(fieldsOf(question)).filter(([name]) => names.includes(name));
    const given = Object.fromEntries(shown);
    if (have() === "size") for (const { name } of counts) delete given[name];
    if (have() === "matrix")
      for (const { name } of totals) if (!typed.has(name)) delete given[name];
    return { ...given, ...picks };
  }

  /** @param {Texts} state */
  function open(state) {
    const known = Object.keys(state).filter((name) => [...names, ...SHARED_PICKS].includes(name));
    const implied = Object.entries(IMPLIED_BY).find(([, some]) => some.some((n) => n in state));
    show(state.have ?? implied?.[0] ?? have());
    if (!known.length) return;
    // Numbers from an address never mix with the example's.
    for (const control of implied ? fixed : []) {
      if (control.matches(":not([hidden] *, .options *, [type=radio])")) control.value = "";
    }
    fill(question, state);
    typed.clear();
    const taken = fieldsOf(question);
    picks = {};
    for (const name of known) {
      typed.add(name);
      // A choice that no control offers still goes to Python, which says what is wrong with it.
      const refused =
        ["have", "method"].includes(name) && name in taken && taken[name] !== state[name];
      if (refused || SHARED_PICKS.includes(name)) picks[name] = state[name];
    }
    if (all(root, ".options [name]").some((control) => known.includes(control.id))) {
      one(root, ".options").setAttribute("open", "");
    }
    changed();
  }

  /** @param {string} kind */
  function startOver(kind) {
    picks = {};
    show(kind);
    changed();
  }

  /** @param {import("../../live.js").Control} control */
  function edit(control) {
    const { name, value } = control;
    if (name === "have") {
      // A file keeps its choices while the reader looks at something else.
      for (const pick of SHARED_PICKS) delete picks[pick];
      show(value);
    } else if (!fixed.includes(control)) {
      const resets = control.closest("[data-resets]")?.getAttribute("data-resets") ?? "";
      for (const later of resets.split(" ")) delete picks[later];
      picks[name] = fieldsOf(control.closest("fieldset, .field, .choices") ?? root)[name];
    } else if (counts.includes(control)) {
      show("matrix");
    } else if (totals.includes(control) && have() === "matrix") {
      if (!counts.some((count) => typed.has(count.name)))
        for (const count of counts) count.value = "";
      if (picks.model === "matched") delete picks.model;
      show("size");
    }
    typed.add(name);
    changed();
  }

  on(root, "input", "[name]", edit);
  on(root, "click", "[data-preset]", (button) => {
    open(Object.fromEntries(new URLSearchParams(button.dataset.preset)));
    typed.clear();
  });

  return {
    have,
    fields,
    open,
    startOver,
    /** A file's name, columns and labels never reach the address. */
    remember() {
      const now = fields();
      writeState(
        Object.fromEntries([...names, ...SHARED_PICKS].map((name) => [name, now[name] ?? ""])),
      );
    },
    /** A refused choice from an address has no control to mend it, so it is said once and dropped. */
    forgetRefused(/** @type {Texts} */ errors) {
      for (const name of ["have", "method", ...SHARED_PICKS])
        if (name in errors) delete picks[name];
    },
  };
}
