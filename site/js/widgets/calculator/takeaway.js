// Copying and saving what Python wrote.
import { all, on, one, say } from "../../dom.js";
import { question } from "../../live.js";

/**
 * @param {HTMLElement} root
 * @param {Record<string, string>} state
 */
export function showLink(root, state) {
  const link = new URL("../calculator/", document.baseURI);
  const shared = Object.entries(state).filter(([name, text]) => text && name !== "theme");
  link.search = new URLSearchParams(shared).toString();
  for (const field of all(root, "#link")) field.setAttribute("value", link.href);
}

/** @param {HTMLElement} button */
async function copy(button) {
  const source = one(document, `#${button.dataset.copy}`);
  const field = source instanceof HTMLInputElement ? source : null;
  let outcome = button.dataset.done;
  try {
    await navigator.clipboard.writeText(field?.value ?? source.textContent ?? "");
  } catch {
    // A host's frame may forbid the clipboard. The reader can still copy a selection.
    if (field) field.select();
    else getSelection()?.selectAllChildren(source);
    outcome = button.dataset.refused;
  }
  one(document, `#${button.id} + .note`).textContent = outcome ?? "";
  say(outcome ?? "");
}

/** @param {Blob} svg @returns {Promise<Blob | null>} */
async function toPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = 2 * image.width;
  canvas.height = 2 * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {{name: string, type: string, base64: string}} made @param {boolean} asPng */
async function save({ name, type, base64 }, asPng) {
  const blob = new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], { type });
  const link = document.createElement("a");
  link.href = URL.createObjectURL((asPng && (await toPng(blob))) || blob);
  link.download = asPng ? name.replace(/svg$/, "png") : name;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * @param {HTMLElement} root
 * @param {() => {fields: import("../../live.js").Texts, file?: File}} asked
 * @param {import("./work.js").Work} work
 */
export function watchTakeaway(root, asked, work) {
  on(root, "click", "[data-copy]", copy);
  on(root, "click", "[data-download]", async (button) => {
    const { download: action, name: chart = "", format } = button.dataset;
    const { fields, file } = asked();
    const reply = await work((onProgress) =>
      question(root, { ...fields, chart }, { action, file, onProgress }, button.id),
    );
    if (reply?.data) await save(reply.data, format === "png");
  });
}
