/** The photo that /check holds: taking one in, finding it again after a reload, and removing it. */

import { find } from "../../static/js/dom.js";
import { contentOf } from "./given-files.js";
import { KeptPhoto } from "./kept-photo.js";
import { decoded, shrunk } from "./photo-file.js";

/** @import { Status } from "../../static/js/status.js" */

export class PhotoEntry {
  /** @type {KeptPhoto | null} */
  photo = null;
  #page;
  #key;
  #loaded;

  /** @param {HTMLElement} page @param {string} key What the photo is kept under. */
  constructor(page, key) {
    this.#page = page;
    this.#key = key;
    this.#loaded = KeptPhoto.load(key).then((kept) => this.#hold(this.photo ?? kept));
  }

  /**
   * A file that is refused leaves the last photo as it was.
   * @param {File} file
   * @param {Status} status
   * @returns {Promise<boolean>} Whether it was taken.
   */
  async take(file, status) {
    const { maxPhotoBytes, maxPhotoPixels } = this.#page.dataset;
    const content = await contentOf(file, Number(maxPhotoBytes), status);
    const jpeg =
      content && (await shrunk({ name: file.name, content }, Number(maxPhotoPixels), status));
    if (jpeg) this.#hold(new KeptPhoto(this.#key, jpeg));
    return jpeg !== null;
  }

  /** The photo and its picture, or null if there is none. */
  async opened() {
    if (!this.photo) await this.#loaded;
    const { photo } = this;
    const picture = photo && (await decoded(photo.jpeg));
    return photo && picture && { photo, picture };
  }

  async remove() {
    await this.photo?.forget();
    this.#hold(null);
  }

  /** @param {KeptPhoto | null} photo */
  #hold(photo) {
    this.photo = photo;
    find(this.#page, ".kept-photo").hidden = !photo;
  }
}
