
// The lines that are typed in. The engine has their text, and the browser has their carets.

/**
 * Where each field's selection starts and ends, by its id. Tab would select the whole line, and a
 * redraw may replace the element.
 * @type {Map<string, [number, number]>}
 */
const carets = new Map();

/** @param {EventTarget | null} target */
function asField(target) {
  return target instanceof HTMLInputElement && "line" in target.dataset ? target : null;
}

function allFields() {
  return [...element("player").querySelectorAll("input")].filter(asField);
}

/** The field that the engine would type in. */
function currentField() {
  return asField(element("player").querySelector(".field.current input"));
}

/** @param {HTMLInputElement} field */
function rememberCaret(field) {
  carets.set(field.id, [field.selectionStart ?? 0, field.selectionEnd ?? 0]);
}

/** @param {HTMLInputElement} field */
function restoreCaret(field) {
  const [start, end] = carets.get(field.id) ?? [field.value.length, field.value.length];
  if (start !== field.selectionStart || end !== field.selectionEnd) field.setSelectionRange(start, end);
}

/**
 * Draws a frame. A line keeps its caret unless the engine has changed its text or selected it.
 * Returns whether the engine has typed in the current line.
 * @param {Frame} frame
 * @param {Element | null} typedIn The field whose text is the user's own, and is left as it is.
 */
function drawKeepingCarets(frame, typedIn) {
  const focused = asField(document.activeElement);
  if (focused) rememberCaret(focused);
  const before = new Map(allFields().map((field) => [field.id, field.value]));
  draw(frame.html);
  for (const field of allFields()) {
    if (field !== typedIn && field.value !== field.defaultValue) field.value = field.defaultValue;
    if (field.value !== before.get(field.id)) carets.delete(field.id);
    if (frame.checked && "selected" in field.dataset) carets.set(field.id, [0, field.value.length]);
    if (field === document.activeElement) restoreCaret(field);
  }
  const current = currentField();
  return current !== null && current.value !== "" && current.value !== before.get(current.id);
}

/**
 * Whether a key would edit a line that has text in it, or move its caret.
 * @param {KeyboardEvent} event
 */
function isEditingKey({ key, ctrlKey, altKey, metaKey }) {
  const isShortcut = metaKey || ctrlKey !== altKey;
  return !isShortcut && /^([^?]|Backspace|Delete|ArrowLeft|ArrowRight|Home|End)$/u.test(key);
}
