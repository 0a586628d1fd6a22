/** JSON in localStorage. Where that is blocked or full, values last as long as the page. */

const PREFIX = "trikuan.";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function loadText(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @returns {unknown} Null if it is absent or is not JSON. The caller checks its shape.
 */
export function load(key) {
  try {
    return JSON.parse(loadText(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function store(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/**
 * Call `listener` when another tab changes the value, or may have while this page was put away.
 * @param {string} key
 * @param {() => void} listener
 */
export function watch(key, listener) {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === PREFIX + key) listener();
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) listener();
  });
}
