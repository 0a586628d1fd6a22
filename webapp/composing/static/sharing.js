/** Playing, sharing and downloading a sound puzzle. Its title is put in here, and costs no proof. */

import { requestBytes } from "../../static/js/api.js";
import { download, enable, find, onAction, singly } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { share } from "../../static/js/share.js";

/** @import { Status } from "../../static/js/status.js" */
/** @import { Proved } from "./contract.js" */
/** @import { Version } from "./work.js" */

const PICTURE_TYPES = { svg: "image/svg+xml", png: "image/png" };

export class Sharing {
  #status;
  #tell;
  #play;
  #buttons;
  /** @type {Proved | null} */
  #puzzle = null;
  #byline = { title: "", author: "" };

  /**
   * @param {HTMLElement} page
   * @param {Status} status
   * @param {{ draftLink: () => string, tell: (news: string) => void }} listener
   */
  constructor(page, status, { draftLink, tell }) {
    this.#status = status;
    this.#tell = tell;
    this.#play = find(page, '[data-action="play"]', HTMLAnchorElement);
    // The first half of a double tap may have taken a repair, and put this link under the finger.
    this.#play.addEventListener("click", (press) => press.detail > 1 && press.preventDefault());
    /** @type {(name: string, action: () => unknown) => HTMLElement} */
    const on = (name, action) => onAction(page, name, singly(action));
    on("share-draft", () => this.#share(draftLink(), phrase("The link to this draft is copied.")));
    this.#buttons = [
      on("share-puzzle", () =>
        this.#share(this.#play.href, phrase("The link to play this puzzle is copied.")),
      ),
      on("download-record", () =>
        download(`${this.#name}.jsonl`, `${JSON.stringify(this.#record)}\n`, "application/jsonl"),
      ),
      ...Object.entries(PICTURE_TYPES).map(([format, type]) =>
        on(`download-${format}`, () => this.#downloadPicture(format, type)),
      ),
    ];
  }

  /** @param {Proved | null} puzzle @param {Version} version */
  update(puzzle, { title, author }) {
    this.#puzzle = puzzle;
    this.#byline = { title: title.trim(), author: author.trim() };
    for (const button of this.#buttons) enable(button, puzzle !== null);
    this.#play.hidden = !puzzle;
    if (puzzle) this.#play.href = signed(puzzle.link, this.#byline);
  }

  get #record() {
    const given = Object.entries(this.#byline).filter(([, text]) => text);
    return { ...this.#puzzle?.record, ...Object.fromEntries(given) };
  }

  get #name() {
    return `${this.#record.game}-${this.#record.id}`;
  }

  /** @param {string} link @param {string} news */
  async #share(link, news) {
    if (await share(link)) this.#tell(news);
  }

  /** @param {string} format @param {string} type */
  async #downloadPicture(format, type) {
    const [name, path] = [
      `${this.#name}.${format}`,
      `compose/${this.#record.game}/picture.${format}`,
    ];
    const body = await new Blob([JSON.stringify(this.#record)]).arrayBuffer();
    const picture = await this.#status.persist((signal) => requestBytes(path, signal, body));
    if (!picture) return;
    download(name, new Blob([picture]), type);
    this.#tell(phrase("The picture is downloaded."));
  }
}

/**
 * The last part of a link's token is its byline, as in `puzzles/links.py`.
 * @type {(link: string, byline: { title: string, author: string }) => string}
 */
function signed(link, { title, author }) {
  const bytes = new TextEncoder().encode(`${title}\n${author}`);
  const letters = btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
  return link.slice(0, link.lastIndexOf(".") + 1) + letters.replaceAll("=", "");
}
