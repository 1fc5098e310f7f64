
// Keeps what matters in view, in a window too small for the whole slide.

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

/**
 * Scrolls the slide as little as it can to show all from `first` to `last`, or else their start.
 * `scrollIntoView` would also scroll a site that holds the page.
 * @param {Element | null | undefined} first
 * @param {Element | null | undefined} [last]
 */
function bringIntoView(first, last = first) {
  if (!first || !last) return;
  const slide = element("slide");
  const view = slide.getBoundingClientRect();
  const margin = parseFloat(getComputedStyle(slide).fontSize) / 2;
  const toShowEnd = last.getBoundingClientRect().bottom + margin - view.bottom;
  const toShowStart = first.getBoundingClientRect().top - margin - view.top;
  slide.scrollTop += Math.min(toShowStart, Math.max(0, toShowEnd));
}

function findReply() {
  return element("player").querySelector("[data-part=reply], [data-part=answer]");
}

/** Shows the reply to an answer, with all that follows it. */
function showReply() {
  const reply = findReply();
  bringIntoView(reply, reply?.parentElement?.lastElementChild);
}

/** Shows a question's words, its options and its fields. */
function showQuestion() {
  const form = element("answer");
  const before = form.previousElementSibling;
  const words = before?.matches("[data-part=options]") ? before.previousElementSibling : before;
  bringIntoView(words ?? form, findReply() ?? form);
}

/** Shows a step's sentence, and its cell too if there is room. */
function showStep() {
  const slide = element("slide");
  const sentence = slide.querySelector("[data-part=sentence]");
  if (!sentence) return;
  bringIntoView(slide.querySelector("td[aria-current]"));
  bringIntoView(sentence);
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
