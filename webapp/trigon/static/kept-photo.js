/** The photo on /check and the work on it. They are kept in IndexedDB, where that is allowed. */

import { History } from "./history.js";

/** @import { Spot } from "./geometry.js" */
/** @import { Reading } from "./photo-reading.js" */

const DATABASE = "trikuan";
const STORE = "photos";
const VERSION = 1;
/** All of them are written again after each tap. */
const STEPS_KEPT = 100;

/** @type {Promise<IDBDatabase> | null} */
let database = null;

export class KeptPhoto {
  /** Null until a board has been read. @type {History<Reading> | null} */
  readings = null;
  /** The corners, for as long as they are being placed by hand. @type {Spot[] | null} */
  draft = null;
  #key;

  /** @param {string} key A page keeps one photo. @param {ArrayBuffer} jpeg */
  constructor(key, jpeg) {
    this.#key = key;
    this.jpeg = jpeg;
  }

  /** @param {string} key */
  static async load(key) {
    const saved = Object(await transact("readonly", (store) => store.get(key)).catch(() => null));
    if (saved.version !== VERSION) return null;
    const photo = new KeptPhoto(key, saved.jpeg);
    if (saved.steps.length) photo.readings = new History(saved.steps, saved.index);
    photo.draft = saved.draft;
    return photo;
  }

  /** @param {Reading} reading */
  push(reading) {
    if (this.readings) this.readings.push(reading);
    else this.readings = new History([reading]);
  }

  /** @returns {Promise<boolean>} Whether it will outlast the page. */
  save() {
    const { steps = [], index = 0 } = this.readings ?? {};
    const first = Math.max(0, index - STEPS_KEPT);
    const record = {
      version: VERSION,
      jpeg: this.jpeg,
      steps: steps.slice(first),
      index: index - first,
      draft: this.draft,
    };
    return transact("readwrite", (store) => store.put(record, this.#key)).then(
      () => true,
      () => false,
    );
  }

  /** Blocked storage holds nothing. */
  async forget() {
    await transact("readwrite", (store) => store.delete(this.#key)).catch(() => {});
  }
}

/** @type {(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) => Promise<unknown>} */
async function transact(mode, ask) {
  try {
    const transaction = (await (database ??= opened())).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    // Without waiting for the page to idle, which a reload may not let it do.
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    database = null;
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function opened() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
