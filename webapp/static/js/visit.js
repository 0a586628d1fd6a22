/** What belongs to one entry of the browser's history, and so outlasts a reload, Back and Forward. */

/** @param {string} name @returns {unknown} */
export function recall(name) {
  return history.state?.[name];
}

/** @param {Record<string, unknown>} values @param {string} [address] */
export function remember(values, address) {
  try {
    history.replaceState({ ...history.state, ...values }, "", address);
  } catch {
    // Safari refuses more than ten of these a second. The next one makes up for it.
  }
}

/** Go on in a new entry, so that Back returns to the page as it is now. */
export function leaveBehind() {
  history.pushState(null, "");
}

/** @param {string} address */
export function setAddress(address) {
  remember({}, address);
}
