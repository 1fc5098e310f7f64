
// Scales a slide to fill a projector.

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
/** Where most slides end. Each try lays the slide out, so the search begins here. */
const USUAL_FIT = 1;
/** The last that leaves nothing out. */
const LAST_WHOLE_FIT = 4;
/** The grandest fit that the slide on screen may have. Past the end if it fits in none. */
let grandest = USUAL_FIT;

/** @param {number} n */
function scale(n) {
  // A slide that must scroll anyway has nothing left out.
  const [lines, picture, without] = FITS[n] ?? FITS[LAST_WHOLE_FIT];
  const player = element("player");
  player.style.setProperty("--lines", String(lines));
  player.style.setProperty("--picture", String(picture));
  player.dataset.without = without;
}

/**
 * @param {number} n
 * @param {boolean} mindsFields Whether a formula's lines must show whole. Once typed in, they scroll.
 */
function fitsAt(n, mindsFields) {
  scale(n);
  const slide = element("slide");
  if ([slide, ...slide.querySelectorAll(".scroll")].some(overflows)) return false;
  // Smaller text is better than broken lines of code, but not worth leaving anything out for.
  if (n >= LAST_WHOLE_FIT) return true;
  const wraps = (/** @type {Element} */ line) => line.clientHeight > 2 * parseFloat(getComputedStyle(line).fontSize);
  const cutsField = mindsFields && [...slide.querySelectorAll(".formula .field")].some(overflows);
  return !cutsField && ![...slide.querySelectorAll("pre > *")].some(wraps);
}

/**
 * @param {number} from
 * @param {boolean} mindsFields
 */
function firstFit(from, mindsFields) {
  let n = from;
  while (n < FITS.length && !fitsAt(n, mindsFields)) n++;
  return n;
}

/** Fits a slide, or a question, that has just come. */
function fitAfresh() {
  grandest = firstFit(USUAL_FIT, true);
  if (grandest === USUAL_FIT && fitsAt(0, true)) grandest = 0;
  scale(grandest);
}

/**
 * From step to step the text only ever shrinks, so that it does not pulse. What typing and its
 * replies take, they give back.
 */
function fitAgain() {
  const fitted = firstFit(grandest, false);
  const isAnswering = element("slide").querySelector("#answer, [data-part=answer]") !== null;
  if (!isAnswering) grandest = fitted;
  scale(fitted);
}
