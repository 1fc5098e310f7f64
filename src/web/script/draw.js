
// Puts a frame on the screen: only what changed, at a size that fits, with what matters in view.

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

/**
 * For a projector, from the grandest to the thriftiest: how many lines of text the window is tall,
 * the scale of pictures, and the parts left out.
 * @type {[number, number, string][]}
 */
const FITS = [
  [20, 1, ""], [24, 1, ""], [27.9, 1, ""], [27.9, 0.87, ""], [27.9, 0.75, ""], [27.9, 0.75, "list"], [27.9, 0.65, "list"],
  [27.9, 0.65, "list variables"], [27.9, 0.65, "list variables code"], [27.9, 0.5, "list variables code"],
  [27.9, 0.5, "list variables code working"], [27.9, 0.35, "list variables code working"],
];
/** Past the end if none of them fits. */
let fitted = 0;

/** @param {boolean} afresh Within a slide the text only ever shrinks, so that it does not pulse. */
function fit(afresh) {
  const [player, slide] = [element("player"), element("slide")];
  /** @param {number} n */
  const scale = (n) => {
    const [lines, picture, without] = FITS[n];
    player.style.setProperty("--lines", String(lines));
    player.style.setProperty("--picture", String(picture));
    player.dataset.without = without;
  };
  /** @param {number} n */
  const fits = (n) => {
    scale(n);
    if ([slide, ...slide.querySelectorAll(".scroll")].some(overflows)) return false;
    const wraps = (/** @type {Element} */ line) => line.clientHeight > 2 * parseFloat(getComputedStyle(line).fontSize);
    // Smaller text is better than broken lines of code, but not worth leaving anything out for.
    return FITS[n + 1]?.[2] !== "" || !([...slide.querySelectorAll("pre > *")].some(wraps) || [...slide.querySelectorAll(".field")].some(overflows));
  };
  // Each try lays the slide out, so they begin where most slides end.
  if (afresh) fitted = 1;
  const first = fitted;
  while (fitted < FITS.length && !fits(fitted)) fitted++;
  if (afresh && fitted === first) {
    if (fits(0)) fitted = 0;
    else scale(first);
  }
  // It must scroll anyway, so nothing is left out.
  if (fitted === FITS.length) scale(4);
}

/** @param {Element} box */
function overflows(box) {
  return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
}

/** Keeps the current cell or line in view in a box too small for it, which the keyboard can then reach. */
function follow() {
  for (const box of element("slide").querySelectorAll(".scroll")) {
    const scrolls = overflows(box);
    box.setAttribute("tabindex", scrolls ? "0" : "-1");
    const current = scrolls && box.querySelector("[data-follow]")?.getBoundingClientRect();
    if (!current) continue;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    const isOut = (/** @type {number[]} */ ...gaps) => gaps.some((gap) => gap < current.height);
    if (isOut(current.left - left, right - current.right)) box.scrollLeft += (current.left + current.right - left - right) / 2;
    if (isOut(current.top - top, bottom - current.bottom)) box.scrollTop += (current.top + current.bottom - top - bottom) / 2;
  }
}

/** Shows the reply to an answer: all that follows it if there is room, and otherwise its start. */
function showReply() {
  const reply = element("slide").querySelector("[data-part=reply], [data-part=answer]");
  reply?.parentElement?.lastElementChild?.scrollIntoView({ block: "nearest" });
  reply?.scrollIntoView({ block: "nearest" });
}

/**
 * Scrolls the slide by most of a window. Returns whether there was anywhere to go.
 * @param {1 | -1} way
 */
function scrollSlide(way) {
  const slide = element("slide");
  const room = way > 0 ? slide.scrollHeight - slide.clientHeight - slide.scrollTop : slide.scrollTop;
  slide.scrollTop += way * slide.clientHeight * 0.6;
  return room > 1;
}
