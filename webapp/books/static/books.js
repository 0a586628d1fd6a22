/** Keeps the preview and the address in step with the form. Without this, its buttons load pages. */

import { requestFile } from "../../static/js/api.js";
import { download, enable, find, queryOf } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS, Status } from "../../static/js/status.js";
import { setAddress } from "../../static/js/visit.js";

const SEEDS = 1e9;

const form = find(document, "#book-form", HTMLFormElement);
const figure = find(document, "#preview");
const image = find(figure, "img", HTMLImageElement);
const downloader = find(form, "#download", HTMLButtonElement);
const status = new Status(find(form, "#status"));

/** The choices that the picture shows. */
let shown = image.src ? queryOf(form) : null;
/** The server has few workers, so one picture is asked for at a time. @type {Promise<boolean> | null} */
let drawing = null;

/** @returns {Promise<boolean>} Whether the preview now shows the form's choices. */
function refresh() {
  status.retry();
  drawing ??= draw().finally(() => (drawing = null));
  return drawing;
}

async function draw() {
  let wanted = "";
  while (shown !== queryOf(form)) {
    image.ariaBusy = "true";
    // A picture cannot say why it failed, so it is fetched first. The browser then has it cached.
    const picture = await status.persist(
      (signal) => requestFile(previewOf((wanted = queryOf(form))), signal),
      { patience: SOLVER_PATIENCE_MS },
    );
    shown = picture && wanted;
    if (picture) image.src = previewOf(wanted);
    else if (wanted === queryOf(form)) break;
  }
  image.ariaBusy = "false";
  figure.hidden = !shown;
  if (shown && find(form, "#status").dataset.tone === "bad") status.show("");
  return Boolean(shown);
}

/** @param {string} query */
function previewOf(query) {
  return `${image.dataset.address}?${query}`;
}

async function showPreview() {
  status.show(phrase("Drawing the preview…"), "busy");
  if (await refresh()) figure.scrollIntoView({ block: "nearest" });
  status.settle();
}

async function downloadBook() {
  if (downloader.ariaDisabled === "true") return status.retry();
  let name = "";
  // A retry takes the form as it then stands.
  const send = (/** @type {AbortSignal} */ signal) => {
    name = find(form, '[name="product"]:checked').dataset.file ?? "";
    return requestFile(`${downloader.formAction}?${queryOf(form)}`, signal);
  };
  enable(downloader, false);
  const book = await status.persist(send, {
    busy: phrase("Typesetting…"),
    patience: SOLVER_PATIENCE_MS,
  });
  enable(downloader, true);
  if (!book) return;
  download(name, book, book.type);
  status.say(phrase("Saved as {file}.", { file: name }), "good");
}

function keepChoices() {
  setAddress(`?${queryOf(form)}`);
}

form.addEventListener("input", keepChoices);
form.addEventListener("change", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.matches("[name=shuffle]")) {
    find(form, "[name=seed]", HTMLInputElement).value = String(Math.floor(Math.random() * SEEDS));
  }
  keepChoices();
  if (event.submitter === downloader) downloadBook();
  else showPreview();
});
const explainFailure = () => {
  shown = null;
  refresh();
};
if (image.src && image.complete && !image.naturalWidth) explainFailure();
else image.addEventListener("error", explainFailure, { once: true });
