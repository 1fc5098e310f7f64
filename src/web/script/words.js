
// The script's sentences, which the page holds in its own language.

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Puts a sentence into an element.
 * @param {string} id
 * @param {string} name
 * @param {unknown} [value] For the sentence's one slot.
 */
function tell(id, name, value = "") {
  const all = /** @type {HTMLTemplateElement} */ (element("words")).content;
  const sentence = /** @type {Element} */ (all.querySelector(`[data-name="${name}"]`)?.cloneNode(true));
  const texts = document.createTreeWalker(sentence, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) texts.currentNode.textContent = texts.currentNode.textContent?.replace("\ufffc", () => String(value)) ?? "";
  element(id).replaceChildren(sentence);
}
