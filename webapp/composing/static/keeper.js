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
  /** Names this entry of the browser's history. */
  #visit = recall("visit") ?? Math.random();

  /** @param {string} game @param {string} path The page's plain address. */
  constructor(game, path) {
    this.#key = `compose.${game}`;
    this.#path = path;
  }

  /** Copies of the work, none of them checked, with the likeliest to be the latest first. */
  get copies() {
    const copies = [load(this.#key), recall("work")];
    return recall("isStored") === false ? copies.reverse() : copies;
  }

  /** What the address holds, unchecked. Undefined if it holds no version, or only an echo of ours. */
  get linked() {
    const fields = new URLSearchParams(location.hash.slice(1));
    const latest = /** @type {any} */ (this.copies[0]);
    // Safari may have refused the last change of address.
    if (!fields.has("draft") || (recall("visit") && latest?.visit === this.#visit))
      return undefined;
    try {
      return { ...Object.fromEntries(fields), draft: JSON.parse(fields.get("draft") ?? "") };
    } catch {
      return null;
    }
  }

  /** @param {Version} version */
  addressOf({ draft, title, author }) {
    const fields = Object.entries({ title, author, draft: JSON.stringify(draft) });
    const fragment = new URLSearchParams(fields.filter(([, text]) => text));
    return new URL(`${this.#path}#${fragment}`, location.href).href;
  }

  /** @param {Work} work @returns {boolean} Whether it will outlast the tab. */
  keep(work) {
    const saved = { ...work, visit: this.#visit };
    const isStored = store(this.#key, saved);
    remember({ work: saved, isStored, visit: this.#visit }, this.addressOf(work.present));
    return isStored;
  }
}
