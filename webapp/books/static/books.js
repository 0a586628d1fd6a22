/** Keeps the preview in step with the form. Without this, the Preview button does the same. */

import { find } from "../../static/js/dom.js";

const form = find(document, "#book-form", HTMLFormElement);
const preview = document.querySelector("#book-preview");

if (preview instanceof HTMLImageElement) follow(preview);

/** @param {HTMLImageElement} image */
function follow(image) {
  // The server has few workers, so one picture is asked for at a time.
  const refresh = () => {
    if (!image.complete || !form.checkValidity()) return;
    const address = new URL(image.src);
    address.search = query();
    if (address.search === shown) return;
    shown = address.search;
    image.ariaBusy = "true";
    image.src = address.href;
  };
  let shown = `?${query()}`;
  form.addEventListener("change", refresh);
  image.addEventListener("load", () => {
    image.ariaBusy = "false";
    refresh();
  });
  // A picture cannot say why it failed, but the page can.
  image.addEventListener("error", () => {
    if (image.ariaBusy === "true") form.requestSubmit();
  });
}

function query() {
  const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
  return new URLSearchParams(fields).toString();
}
