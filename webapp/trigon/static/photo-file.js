/** From a file that may be a picture to a small upright JPEG. */

import { requestBytes } from "../../static/js/api.js";
import { html } from "../../static/js/dom.js";
import { phrase, plural } from "../../static/js/phrases.js";
import { OPENING } from "./given-files.js";

/** @import { Status } from "../../static/js/status.js" */

const LONGEST_SIDE = 1600;
const QUALITY = 0.9;
/** For a request that carries a photo, perhaps from a phone with a weak signal. */
export const PHOTO_PATIENCE_MS = 20_000;
/** As in puzzles/trigon/formats/photo.py, for a file whose name does not say what it is. */
const SIGNATURE = /^(\xff\xd8\xff|\x89PNG|RIFF.{4}WEBP|.{4}ftyp)/s;

/** @param {File} file */
export async function isPicture(file) {
  if (file.type.startsWith("image/")) return true;
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return SIGNATURE.test(String.fromCharCode(...new Uint8Array(start)));
}

/** Upright, as its EXIF says. Null if the browser cannot do it. @param {ArrayBuffer} content */
export const decoded = (content) => createImageBitmap(new Blob([content])).catch(() => null);

/**
 * @param {{name: string, content: ArrayBuffer}} file
 * @param {number} mostPixels
 * @param {Status} status
 * @returns {Promise<ArrayBuffer | null>} Null if it was refused, which is then shown, or abandoned.
 */
export async function shrunk({ name, content }, mostPixels, status) {
  let isTooLarge = false;
  const jpeg = await status.persist(
    async (signal) => {
      const picture = await decoded(content);
      isTooLarge = picture !== null && picture.width * picture.height > mostPixels;
      const own = picture && !isTooLarge ? await asJpeg(picture) : null;
      picture?.close();
      // Only Safari decodes HEIC. The server also says best what is wrong with a damaged file.
      return own || isTooLarge ? own : requestBytes("trigon/shrink", signal, content);
    },
    { busy: phrase("Opening the photo…"), patience: PHOTO_PATIENCE_MS, name: OPENING },
  );
  if (!isTooLarge) return jpeg;
  const refusal = plural(
    "{file} is over the limit of {count} pixel.",
    "{file} is over the limit of {count} pixels.",
    mostPixels,
    { file: name },
  );
  status.say(refusal, "bad");
  return null;
}

/** A canvas, since the site's security policy lets no `img` show a file. */
export function canvasOf(/** @type {ImageBitmap} */ picture, scale = 1) {
  const [width, height] = [picture.width, picture.height].map(
    (side) => Math.round(side * scale) || 1,
  );
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  // A JPEG would have black wherever a screenshot is transparent.
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}

/** @param {ImageBitmap} picture */
async function asJpeg(picture) {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  /** @type {Blob | null} */
  const jpeg = await new Promise((done) =>
    canvasOf(picture, scale).toBlob(done, "image/jpeg", QUALITY),
  );
  return jpeg?.arrayBuffer() ?? null;
}
