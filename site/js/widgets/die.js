// Each roll is a new seed for NumPy. Python starts with the first one.
import { on, one } from "../dom.js";
import { question, replace, show } from "../live.js";
import { readState, writeState } from "../state.js";
import { calm } from "./lookup.js";

const STAGE_MS = 170;
const widget = one(document, "[data-widget=die]");
const replayOffer = one(widget, ".replay");
/** @type {Record<string, string>} The seed that each region is on its way to showing. */
const wanted = {};

/** @param {string} name @param {string} seed */
async function roll(name, seed) {
  const region = one(widget, `[data-region=${name}]`);
  wanted[name] = seed;
  region.ariaBusy = "true";
  const reply = await question(widget, { [name]: seed }, {}, name);
  if (!reply) return;
  region.ariaBusy = null;
  for (const stage of calm.matches ? [] : reply.data || []) {
    replace(region, stage);
    await new Promise((resume) => setTimeout(resume, STAGE_MS));
    if (wanted[name] !== seed) return;
  }
  show(widget, reply);
}

const linked = () => Object.entries(readState()).filter(([name]) => /^rolls?$/.test(name));

function replay() {
  for (const [name, seed] of linked()) roll(name, seed);
}

on(widget, "click", "[data-roll]", ({ dataset: { roll: name = "" } }) => {
  const seed = `${1 + Math.floor(Math.random() * 99_999)}`;
  writeState({ [name]: seed });
  roll(name, seed);
});
on(replayOffer, "click", "button", replay);

// A reader who changes language has Python already. A stranger's link must not fetch it unasked.
if (parent === window && document.referrer.startsWith(`${location.origin}/`)) replay();
else replayOffer.hidden = !linked().length;
