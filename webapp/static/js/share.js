/** Passing text on, by the best means that the browser allows. */

import { find } from "./dom.js";

/**
 * Use a phone's share sheet, else the clipboard, else show the text to be copied by hand.
 * The page must include `share_dialog.html`.
 * @param {string} text
 * @returns {Promise<boolean>} Whether it went to the clipboard, which nothing else would show.
 */
export async function share(text) {
  if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
    try {
      await navigator.share({ text });
      return false;
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return false;
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const dialog = find(document, "#share-dialog", HTMLDialogElement);
    const box = find(dialog, "textarea", HTMLTextAreaElement);
    box.value = text;
    dialog.showModal();
    box.select();
    return false;
  }
}
