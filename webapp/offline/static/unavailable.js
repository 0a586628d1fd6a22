/**
 * The page that stands in for any other. It names the tool that was asked for, or offers the
 * page in a language that the device keeps.
 */

import { find, findAll, onAction } from "../../static/js/dom.js";
import { addressIn, choose } from "../../static/js/language.js";
import { askWorker } from "./kept.js";

const { home, path, onward } = document.documentElement.dataset;
const asked = `${home}${path}/`;
const tool = findAll(document, "[data-tool]").find(({ dataset }) =>
  asked.startsWith(`${dataset.tool}/`),
);
if (tool) {
  tool.hidden = false;
  find(document, "#not-kept").hidden = true;
}
onAction(document, "reload", () => location.reload());
addEventListener("online", () => location.reload());
offerOtherLanguages();

async function offerOtherLanguages() {
  const buttons = findAll(document, "#other-language button");
  const addresses = buttons.map(({ lang }) => addressIn(lang));
  /** @type {boolean[]} */
  const areKept = (await askWorker("opens", [...addresses, onward ?? location.href])) ?? [];
  // An address without a language leads on to the visitor's own, as it does on the server.
  if (onward && areKept.at(-1)) return location.replace(onward);
  buttons.forEach((button, index) => {
    button.hidden = !areKept[index];
    button.addEventListener("click", () => choose(button.lang));
  });
  find(document, "#other-language").hidden = buttons.every(({ hidden }) => hidden);
}
