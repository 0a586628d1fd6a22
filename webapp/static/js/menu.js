/** The header's menu, and its switch between light and dark. */

import { find, onAction } from "./dom.js";
import "./held-keys.js";
import { phrase } from "./phrases.js";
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
