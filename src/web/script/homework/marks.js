// What is drawn beside the code and behind it: the numbers of its lines, and the lines to look at.

/** @typedef {{line: number, error: string | null}} Mark */

/** @type {{marks: Mark[], lines: string[]}} The marks, and the text that they are of. */
const marked = { marks: [], lines: [] };

/**
 * @param {Mark[]} marks
 * @param {string} tested The code as it was then.
 */
function markLines(marks, tested) {
  Object.assign(marked, { marks, lines: tested.split("\n") });
  drawMargins(true);
  const [first] = element("marks").children;
  if (!(first instanceof HTMLElement)) return;
  const isInView = first.offsetTop >= code.scrollTop && first.offsetTop + 2 * first.offsetHeight <= code.scrollTop + code.clientHeight;
  if (!isInView) code.scrollTop = first.offsetTop - code.clientHeight / 2;
}

/**
 * A mark moves with its line, and goes when that is changed.
 * @param {string[]} lines
 */
function followEdit(lines) {
  const old = marked.lines;
  const shorter = Math.min(old.length, lines.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === lines[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === lines.at(-1 - tail)) tail++;
  const kept = marked.marks.filter(({ line }) => line <= head || (line > old.length - tail && line <= old.length));
  marked.marks = kept.map((mark) => (mark.line <= head ? mark : { ...mark, line: mark.line + lines.length - old.length }));
  marked.lines = lines;
}

function drawMargins(isForced = false) {
  const lines = code.value.split("\n");
  const before = JSON.stringify([marked.marks, marked.lines.length]);
  followEdit(lines);
  // Any change to the page ends a step of the browser's undo, so most keys must make none.
  if (!isForced && before === JSON.stringify([marked.marks, lines.length])) return;
  element("numbers").textContent = lines.map((_, n) => n + 1).join("\n");
  element("marks").replaceChildren(
    ...marked.marks.map(({ line, error }) => {
      const band = Object.assign(document.createElement("div"), { className: error === null ? "" : "error" });
      band.style.setProperty("--line-number", String(line));
      band.style.setProperty("--length", String(lines[line - 1]?.replaceAll("\t", INDENT).length ?? 0));
      band.append(Object.assign(document.createElement("span"), { textContent: error }));
      return band;
    }),
  );
}

code.addEventListener("scroll", () => {
  element("editor").style.setProperty("--scrolled", String(code.scrollTop));
  element("editor").style.setProperty("--across", String(code.scrollLeft));
});

