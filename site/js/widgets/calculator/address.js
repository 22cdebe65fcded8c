// What of the form stands in the address: typed numbers and settings, and nothing of a file's own.
import { one } from "../../dom.js";
import { readRepeated, readState, writeState } from "../../state.js";

/** @typedef {import("../../live.js").Texts} Texts */

/** Hosts refuse a longer query, so a reload would end on their error page. */
const LONGEST = 7000;

/** @param {HTMLElement} root */
export function addressOf(root) {
  const { names = "", namesForFile = "" } = one(root, ".question").dataset;
  const known = names.split(" ");
  const forFile = namesForFile.split(" ");

  /** @param {Texts} fields @param {string[]} [wanted] @returns {Texts} */
  const only = (fields, wanted = known) =>
    Object.fromEntries(wanted.filter((name) => fields[name]).map((name) => [name, fields[name]]));

  /** @param {Texts} fields */
  const keyOf = (fields) => String(new URLSearchParams(only(fields)));
  const keyOnShow = () => keyOf(Object.fromEntries(new URLSearchParams(location.search)));
  const opened = keyOnShow();
  let beforeAnswer = opened;

  /**
   * The state for a link, if a link can give this answer.
   * @param {Texts} fields @param {Texts | null} [standIn] The counts that stand for a file.
   */
  function shared(fields, standIn) {
    if (fields.have === "file" && !standIn) return undefined;
    const state = only(standIn ? { ...only(fields, forFile), ...standIn } : fields);
    return keyOf(state).length <= LONGEST ? state : undefined;
  }

  return {
    shared,
    read: () => only({ ...readState(), require: readRepeated("require").join("\n") }),
    /** @param {Texts} fields @param {Texts} [standIn] */
    write(fields, standIn) {
      const state = shared(fields, standIn) ?? only(fields, forFile);
      if (!standIn) beforeAnswer = keyOf(state);
      writeState(Object.fromEntries(known.map((name) => [name, state[name] ?? ""])));
    },
    /**
     * The addresses by which the reader may come back: the one on show; those in the page's links,
     * before and after a file's answer came; and the one that a host reloads its frame with.
     * @param {boolean} withFile
     */
    keys: (withFile) => [
      keyOnShow(),
      beforeAnswer,
      keyOf(readState()),
      ...(withFile && parent !== window ? [opened] : []),
    ],
  };
}
