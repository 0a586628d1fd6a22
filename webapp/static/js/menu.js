/** The header's menu, its languages, and its switch between light and dark. */

import { find, findAll, onAction } from "./dom.js";
import "./held-keys.js";
import { phrase } from "./phrases.js";
import { choose } from "./language.js";
import { store } from "./storage.js";

const menu = find(document, ".menu", HTMLDetailsElement);
const darkTheme = find(document, "#dark-theme", HTMLLinkElement);
const isDark = () => matchMedia(darkTheme.media).matches;

const themeButton = onAction(menu, "theme", () => {
  const dark = !isDark();
  const likeSystem = dark === matchMedia("(prefers-color-scheme: dark)").matches;
  store("theme", likeSystem ? null : dark ? "dark" : "light");
  darkTheme.media = dark ? "all" : "not all";
  labelThemeButton();
});

function labelThemeButton() {
  find(themeButton, "span").textContent = isDark() ? phrase("Light mode") : phrase("Dark mode");
}

for (const link of findAll(menu, ".languages a")) {
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    choose(link.lang);
  });
}

menu.addEventListener("toggle", labelThemeButton);
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  find(menu, "summary").focus();
});
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    if (target instanceof Node && !menu.contains(target)) menu.open = false;
  });
}
