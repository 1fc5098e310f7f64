// The editor is a textarea. Every change goes through the browser's own editing, so its undo works.

const INDENT = "    ";
const code = /** @type {HTMLTextAreaElement} */ (element("code"));

/**
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
function replaceRange(start, end, text) {
  code.focus({ preventScroll: true });
  code.setSelectionRange(start, end);
  if (text !== "") document.execCommand("insertText", false, text);
  else if (start < end) document.execCommand("delete");
}

/** @param {string} text */
function replaceAll(text) {
  replaceRange(0, code.value.length, text);
  code.setSelectionRange(0, 0);
  code.scrollTo(0, 0);
}

/** @param {number} at */
function startOfLine(at) {
  return at === 0 ? 0 : code.value.lastIndexOf("\n", at - 1) + 1;
}

/** The caret's line, as far as the caret. */
function beforeCaret() {
  return code.value.slice(startOfLine(code.selectionStart), code.selectionStart);
}

/**
 * Moves every line that the selection touches to the next stop.
 * @param {1 | -1} direction
 */
function shiftLines(direction) {
  const { value, selectionStart, selectionEnd } = code;
  const start = startOfLine(selectionStart);
  // A selection that ends at the start of a line has none of that line.
  const end = (value + "\n").indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end).split("\n");
  const shifted = lines.map((line) => {
    const depth = line.search(/[^ ]|$/) / INDENT.length;
    const stops = direction > 0 ? Math.floor(depth) + 1 : Math.max(Math.ceil(depth) - 1, 0);
    return line === "" && lines.length > 1 ? line : INDENT.repeat(stops) + line.replace(/^ */, "");
  });
  const text = shifted.join("\n");
  if (text === lines.join("\n")) return;
  replaceRange(start, end, text);
  const moved = (/** @type {number} */ at, /** @type {number} */ by) => Math.max(start, at + by);
  const first = moved(selectionStart, shifted[0].length - lines[0].length);
  code.setSelectionRange(selectionStart === start && selectionEnd > start ? start : first, moved(selectionEnd, text.length - (end - start)));
}

/** The new line is as deep as this one, and deeper after a colon. */
function breakLine() {
  const before = beforeCaret();
  const deeper = /^[^#]*:\s*(#.*)?$/.test(before) ? INDENT : "";
  replaceRange(code.selectionStart, code.selectionEnd, "\n" + before.match(/^[ \t]*/)?.[0] + deeper);
  // A browser follows the caret only for what is really typed.
  const row = parseFloat(getComputedStyle(code).lineHeight);
  const bottom = (code.value.slice(0, code.selectionStart).split("\n").length + 1) * row;
  code.scrollTo(0, Math.max(code.scrollTop, bottom - code.clientHeight));
}

/** @param {() => void} test */
function listenToEditor(test) {
  let mayLeave = false;
  code.addEventListener("keydown", (event) => {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    if (key === "Tab" && !mayLeave && !ctrlKey && !altKey && !metaKey) {
      event.preventDefault();
      shiftLines(shiftKey ? -1 : 1);
    } else if (key === "Enter" && (ctrlKey || metaKey)) {
      event.preventDefault();
      test();
    }
    mayLeave = key === "Escape" || (mayLeave && key === "Shift");
  });
  // Not keydown, in which a phone's keyboard names no key.
  code.addEventListener("beforeinput", (event) => {
    const isInIndent = code.selectionStart === code.selectionEnd && /^ +$/.test(beforeCaret());
    if (event.inputType === "insertLineBreak") {
      event.preventDefault();
      breakLine();
    } else if (event.inputType === "deleteContentBackward" && isInIndent && event.cancelable) {
      event.preventDefault();
      const toStop = beforeCaret().length % INDENT.length || INDENT.length;
      replaceRange(code.selectionStart - toStop, code.selectionStart, "");
    }
  });
  element("indent").addEventListener("click", () => shiftLines(1));
  element("outdent").addEventListener("click", () => shiftLines(-1));
  element("undo").addEventListener("click", () => {
    code.focus({ preventScroll: true });
    document.execCommand("undo");
  });
  // The editor keeps the focus, and a phone its keyboard.
  element("touch").addEventListener("mousedown", (event) => event.preventDefault());
}

