/**
 * Where work is kept. Storage has it for the next visit. The tab's history has it for a reload
 * where storage is blocked. The address's fragment has the present version, for a bookmark or a link.
 */

import { load, store } from "../../static/js/storage.js";
import { recall, remember } from "../../static/js/visit.js";

/** @import { Version, Work } from "./work.js" */

export class Keeper {
  #key;
  #path;
  /** The stored version as this page last saw it. */
  #seen;

  /** @param {string} game @param {string} path The page's plain address. */
  constructor(game, path) {
    this.#key = `compose.${game}`;
    this.#path = path;
    this.#seen = JSON.stringify(this.#stored?.present);
  }

  /** Copies of the work, none of them checked, with the likeliest to be the latest first. */
  get copies() {
    const copies = [this.#stored, recall("work")];
    return recall("isStored") === false ? copies.reverse() : copies;
  }

  /** The address's version, unchecked. Undefined if it has none. */
  get linked() {
    const fields = new URLSearchParams(location.hash.slice(1));
    if (!fields.has("draft")) return undefined;
    try {
      return { ...Object.fromEntries(fields), draft: JSON.parse(fields.get("draft") ?? "") };
    } catch {
      return null;
    }
  }

  /** @param {Version} version */
  addressOf({ draft, title, author }) {
    // The draft is last, so that a link which is cut short is noticed.
    const fields = Object.entries({ title, author, draft: JSON.stringify(draft) });
    const fragment = new URLSearchParams(fields.filter(([, text]) => text));
    return new URL(`${this.#path}#${fragment}`, location.href).href;
  }

  /**
   * What another tab has stored meanwhile is set aside, and not lost.
   * @param {Work} work
   * @returns {boolean} Whether it will outlast the tab.
   */
  keep(work) {
    const theirs = this.#stored?.present;
    if (theirs && JSON.stringify(theirs) !== this.#seen) work.putAside(theirs);
    this.#seen = JSON.stringify(work.present);
    const isStored = store(this.#key, work);
    remember({ work, isStored }, this.addressOf(work.present));
    return isStored;
  }

  /** @returns {any} */
  get #stored() {
    return load(this.#key);
  }
}
