/** Finding and building elements. Text is only ever added as text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * The element that a template promises.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(parent, selector, kind) {
  const element = parent.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page lacks ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(parent, selector) {
  return [...parent.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] False, null and undefined leave an attribute out.
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Text in which no line ends inside a move such as 3-6 or b10-d10. @param {string} text */
export function withMovesWhole(text) {
  // A longer chain of sowings may be wider than a phone.
  const parts = text.split(/([a-z]?\d+(?:-[a-z]?\d+){1,7})/);
  return parts.map((part, index) => (index % 2 ? html("span", { class: "unbroken" }, part) : part));
}

/** @param {string} name A symbol of `templates/icons.html`. */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `#icon-${name}` }),
  );
}

/** @param {string} selector A `<template>`. */
export function copyOf(selector) {
  return document.importNode(find(document, selector, HTMLTemplateElement).content, true);
}

/**
 * Run `action` when the button marked `data-action="name"` is pressed, unless it is greyed out.
 * @param {ParentNode} parent
 * @param {string} name
 * @param {(press: MouseEvent) => unknown} action
 */
export function onAction(parent, name, action) {
  const button = find(parent, `[data-action="${name}"]`);
  button.addEventListener("click", (press) => {
    if (button.getAttribute("aria-disabled") !== "true") action(press);
  });
  return button;
}

/**
 * For an action that costs something or changes the page: a double click or tap is one press, also
 * when its first half put this button under the pointer.
 * @param {() => unknown} action
 * @returns {(press: MouseEvent) => unknown}
 */
export function singly(action) {
  return ({ detail }) => detail > 1 || action();
}

/**
 * Join an action to the dialog that the `question` macro draws.
 * @param {string} name
 * @param {() => unknown} action
 * @returns {() => void} Asks the question.
 */
export function askingFirst(name, action) {
  const question = find(document, `#${name}-dialog`, HTMLDialogElement);
  const confirm = () => {
    question.close();
    action();
  };
  onAction(question, `confirm-${name}`, singly(confirm));
  return () => question.showModal();
}

/**
 * Grey a button out without `disabled`, which would drop the keyboard's focus.
 * @param {Element} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {string} name
 * @param {string | Blob} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What a form would send, but for its empty fields. @param {HTMLFormElement} form */
export function queryOf(form) {
  const filled = [...new FormData(form)].filter(([, value]) => value);
  return new URLSearchParams(filled.map(([name, value]) => [name, String(value)])).toString();
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}
