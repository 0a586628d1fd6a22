/** Files that are chosen, pasted or dropped on /check and /solitaire. */

import { phrase, plural } from "../../static/js/phrases.js";

/** @import { Status } from "../../static/js/status.js" */

/** What a status line knows the request about a new entry by. */
export const OPENING = "opening";

/** @param {(file: File) => unknown} open */
export function onFileGiven(open) {
  addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    open(target.files[0]);
    // Otherwise choosing the same file again, once mended, would be no change.
    target.value = "";
  });
  addEventListener("paste", (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // Cells that are copied from a spreadsheet come both as text and as a picture.
    const isTyping = event.target instanceof HTMLTextAreaElement && types.includes("text/plain");
    if (!files.length || isTyping) return;
    event.preventDefault();
    open(files[0]);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 * @param {Status} status
 * @returns {Promise<ArrayBuffer | null>} Null if it is refused, which is then shown.
 */
export async function contentOf(file, mostBytes, status) {
  const named = { file: file.name };
  const isTooLarge = file.size > mostBytes;
  const content = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  if (content) return content;
  const overLimit = plural(
    "{file} is over the limit of {count} byte.",
    "{file} is over the limit of {count} bytes.",
    mostBytes,
    named,
  );
  status.say(isTooLarge ? overLimit : phrase("{file} cannot be read.", named), "bad");
  return null;
}
