// A file, however it arrives: picked, dropped or pasted.
import { one } from "../../dom.js";

/** A text box this full would freeze the page, so longer pastes go straight to Python. */
const LONGEST_SHOWN = 50_000;

/**
 * @param {HTMLElement} root
 * @param {(file: File | undefined) => void} take
 */
export function watchUpload(root, take) {
  const picker = /** @type {HTMLInputElement} */ (one(root, "#file"));
  const box = /** @type {HTMLTextAreaElement} */ (one(root, "#paste"));
  const chosen = one(root, ".chosen");

  /** @param {File | undefined} file */
  function takeFile(file) {
    if (!file) return;
    chosen.textContent = file.name;
    // One byte over the limit is all that Python needs to refuse a huge file.
    take(new File([file.slice(0, Number(picker.dataset.most) + 1)], file.name));
  }

  /** @param {string} text */
  function takeText(text) {
    chosen.textContent = text === box.value ? "" : (chosen.dataset.pasted ?? "");
    take(text.trim() ? new File([text], "") : undefined);
  }

  picker.addEventListener("change", () => {
    takeFile(picker.files?.[0]);
    picker.value = ""; // so that the same file, saved again, can be picked again
  });
  box.addEventListener("input", () => takeText(box.value));
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    takeText(text);
  });
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") takeFile(event.dataTransfer.files[0]);
    });
  }
}
