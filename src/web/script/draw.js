
// Puts a frame on the screen: only what changed.

/**
 * Changes `old` to match `fresh`. Elements that stay keep their focus, caret and scrolling.
 * @param {Node} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  alignForm(old, fresh);
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  olds.slice(freshes.length).forEach((node) => node.remove());
  freshes.forEach((node, n) => {
    const held = olds[n];
    if (!held) old.appendChild(node);
    else if (held.isEqualNode(node)) return;
    else if (held instanceof Element && node instanceof Element && held.tagName === node.tagName) {
      for (const name of held.getAttributeNames()) if (!node.hasAttribute(name)) held.removeAttribute(name);
      for (const { name, value } of node.attributes) {
        // Whether a box is a stop for Tab is settled in `follow`.
        const isOurs = name === "tabindex" && held.hasAttribute(name);
        if (!isOurs && held.getAttribute(name) !== value) held.setAttribute(name, value);
      }
      patch(held, node);
    } else held.replaceWith(node);
  });
}

/**
 * Makes room before the answer's form, or takes it away, so that `patch` keeps the form. A new one
 * would lose the field's undo history, and the word that a phone's keyboard is composing.
 * @param {Node} old
 * @param {Node} fresh
 */
function alignForm(old, fresh) {
  const isForm = (/** @type {Node} */ node) => node instanceof HTMLFormElement;
  const olds = [...old.childNodes];
  const [held, wanted] = [olds.findIndex(isForm), [...fresh.childNodes].findIndex(isForm)];
  if (held < 0 || wanted < 0) return;
  olds.slice(wanted, held).forEach((node) => node.remove());
  for (let n = held; n < wanted; n++) olds[held].before("");
}

/** @param {string} html */
function draw(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patch(element("player"), template.content);
  // Once a user has moved these, their attributes alone no longer move them.
  const slider = /** @type {HTMLInputElement} */ (element("slider"));
  slider.value = slider.defaultValue;
  for (const option of element("player").querySelectorAll("option")) option.selected = option.defaultSelected;
}
