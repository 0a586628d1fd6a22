/** Keeps the preview and the address in step with the form. Without this, its buttons load pages. */

import { requestFile } from "../../static/js/api.js";
import { download, enable, find, findAll, queryOf } from "../../static/js/dom.js";
import { phrase } from "../../static/js/phrases.js";
import { SOLVER_PATIENCE_MS, Status } from "../../static/js/status.js";
import { setAddress } from "../../static/js/visit.js";

const SEEDS = 1e9;

const form = find(document, "#book-form", HTMLFormElement);
const figure = find(document, "#preview");
const image = find(figure, "img", HTMLImageElement);
const downloader = find(form, "#download", HTMLButtonElement);
const status = new Status(find(form, "#status"));
const enlarge = find(figure, "#enlarge", HTMLInputElement);
const previous = find(figure, "#previous-page", HTMLButtonElement);
const next = find(figure, "#next-page", HTMLButtonElement);
const side = find(form, "#side", HTMLInputElement);

let page = Number(image.dataset.page);
/** The choices and the page that the picture shows. */
let shown = image.src ? previewQuery() : null;
/** The server has few workers, so one picture is asked for at a time. @type {Promise<boolean> | null} */
let drawing = null;
let usualSize = product().dataset.size;

/** @returns {Promise<boolean>} Whether the preview now shows the form's choices. */
function refresh() {
  if (lacksSide()) {
    figure.hidden = true;
    shown = null;
    status.show(phrase("Measure your pieces, and enter the side of a triangle."), "hint");
    return Promise.resolve(false);
  }
  if (find(form, "#status").dataset.tone === "hint") status.show("");
  status.retry();
  drawing ??= draw().finally(() => (drawing = null));
  return drawing;
}

async function draw() {
  let wanted = "";
  while (shown !== previewQuery()) {
    image.ariaBusy = "true";
    // A picture cannot say why it failed, so it is fetched first. The browser then has it cached.
    const picture = await status.persist(
      (signal) => requestFile(previewOf((wanted = previewQuery())), signal),
      { patience: SOLVER_PATIENCE_MS },
    );
    shown = picture && wanted;
    if (picture) image.src = previewOf(wanted);
    else if (wanted === previewQuery()) break;
  }
  image.ariaBusy = "false";
  figure.hidden = !shown;
  if (shown && find(form, "#status").dataset.tone === "bad") status.show("");
  return Boolean(shown);
}

function product() {
  return find(form, '[name="product"]:checked', HTMLInputElement);
}

/** Grey out the grades that the chosen game lacks. One that was chosen gives way to all of them. */
function limitGrades() {
  const grades = find(form, '[name="game"]:checked').dataset.grades?.split(" ");
  for (const grade of findAll(form, '[name="difficulty"]:not([value=""])')) {
    const isLacking = grades?.includes(grade.getAttribute("value") ?? "") === false;
    if (isLacking && grade.matches(":checked"))
      find(form, '[name="difficulty"][value=""]', HTMLInputElement).checked = true;
    grade.toggleAttribute("disabled", isLacking);
  }
}

/** A size that was only the last product's usual one gives way to this product's. */
function followUsualSize() {
  const isUsual = find(form, '[name="size"]:checked', HTMLInputElement).value === usualSize;
  usualSize = product().dataset.size;
  if (isUsual) find(form, `[name="size"][value="${usualSize}"]`, HTMLInputElement).checked = true;
}

function lacksSide() {
  return product().value === "mats" && !side.value.trim();
}

function previewQuery() {
  return `${queryOf(form)}&page=${page}`;
}

/** @param {number} wanted It wraps round at either end. */
function turnTo(wanted) {
  const total = Number(product().dataset.pages);
  page = ((wanted + total - 1) % total) + 1;
  previous.hidden = next.hidden = total === 1;
  find(figure, "#preview-place").textContent = phrase("Sample {number} of {total}.", {
    number: page,
    total,
  });
}

/** Keeps the spot that was pressed in view. @param {MouseEvent} event */
function toggleSize({ offsetX, offsetY }) {
  const [across, down] = [offsetX / image.clientWidth, offsetY / image.clientHeight];
  const frame = find(figure, ".preview-page");
  enlarge.checked = !enlarge.checked;
  frame.scrollTo(
    across * image.clientWidth - frame.clientWidth / 2,
    down * image.clientHeight - frame.clientHeight / 2,
  );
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
    name = product().dataset.file ?? "";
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
  setAddress(`?${page > 1 ? previewQuery() : queryOf(form)}`);
}

limitGrades();
image.addEventListener("click", toggleSize);
form.addEventListener("input", ({ target }) => {
  if (target === product()) {
    turnTo(1);
    followUsualSize();
    enlarge.checked = false;
  }
  limitGrades();
  keepChoices();
});
form.addEventListener("change", refresh);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.matches("[name=shuffle]")) {
    find(form, "[name=seed]", HTMLInputElement).value = String(Math.floor(Math.random() * SEEDS));
  }
  const step = Number(event.submitter === next) - Number(event.submitter === previous);
  turnTo(page + step);
  keepChoices();
  if (step) refresh();
  else if (lacksSide()) refresh().then(() => side.focus());
  else if (event.submitter === downloader) downloadBook();
  else showPreview();
});
const explainFailure = () => {
  shown = null;
  refresh();
};
if (image.src && image.complete && !image.naturalWidth) explainFailure();
else image.addEventListener("error", explainFailure, { once: true });
