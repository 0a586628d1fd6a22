/** Where the site stands, and how it is being shown. */

const { root = "/", home = root, frozen, embedded } = document.documentElement.dataset;

export const ROOT = new URL(root, location.href);
/** The front page in this page's language. */
export const HOME = new URL(home, location.href);
export const SITE_NAME = document
  .querySelector('[property="og:site_name"]')
  ?.getAttribute("content");
/** Whether it is plain files, with no server to ask. */
export const IS_FROZEN = frozen !== undefined;
/** Whether the page is a frame in someone else's site. */
export const IS_EMBEDDED = embedded !== undefined;

/** On a file host every page is a folder. @param {string} path Below `HOME`, with no query. */
export function pageAddress(path) {
  return new URL(IS_FROZEN ? `${path}/` : path, HOME);
}
