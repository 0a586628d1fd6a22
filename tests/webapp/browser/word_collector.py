"""A script that notes every text that a page holds, however briefly, for `wordsSoFar()`."""

import json

from tests.untranslated import SPOKEN_ATTRIBUTES, SPOKEN_META

_COLLECT = """(attributes, metaNames) => {
  const texts = new Set();
  const note = (text) => text?.trim() && texts.add(text.trim());
  const isWordless = (node) => node?.closest?.("script, style, noscript, [translate=no]");

  function read(node) {
    if (node instanceof Text && !isWordless(node.parentElement)) note(node.data);
    if (node instanceof Element && !isWordless(node)) {
      for (const name of attributes) note(node.getAttribute(name));
      const metaName = node.getAttribute("property") ?? node.getAttribute("name");
      if (node instanceof HTMLMetaElement && metaNames.includes(metaName)) note(node.content);
    }
    for (const child of node.childNodes) read(child);
  }

  function readChanges(changes) {
    for (const { type, target, addedNodes } of changes) {
      if (isWordless(target)) continue;
      for (const node of type === "childList" ? addedNodes : [target]) read(node);
    }
  }

  const observer = new MutationObserver(readChanges);
  const watched = { childList: true, characterData: true, attributeFilter: attributes };
  observer.observe(document, { subtree: true, ...watched });

  window.wordsSoFar = () => {
    readChanges(observer.takeRecords());
    for (const element of document.querySelectorAll("*")) {
      for (const part of ["::before", "::after"]) {
        note(getComputedStyle(element, part).content.match(/^"(.*)"/)?.[1]);
      }
    }
    return [...texts];
  };
}"""

WORD_COLLECTOR = f"({_COLLECT})({json.dumps(SPOKEN_ATTRIBUTES)}, {json.dumps(SPOKEN_META)})"
