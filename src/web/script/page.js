
// Passes what the user does to the engine, and its frames to the screen. It knows nothing of sudoku.

/**
 * @typedef {object} Surroundings What the page around a player does for it.
 * @property {() => string | null} stored The learner's progress.
 * @property {(writes: [string, string][]) => boolean} store Returns whether they were kept.
 * @property {(address: string) => void} showAddress
 * @property {() => void} save
 * @property {(error: unknown) => void} fail
 */

/**
 * @param {(message: object) => Frame} engine
 * @param {Surroundings} around
 */
function play(engine, around) {
  const player = element("player");
  const isAway = () => player.hidden || document.querySelector("dialog[open]") !== null;
  /** @type {Frame | undefined} */
  let shown;
  let timer = 0;
  /** What was under the pointer, at the first of some quick clicks. */
  let aimedAt = "";

  /**
   * @param {object | string} event
   * @param {Element | null} [typedIn]
   */
  function send(event, typedIn = null) {
    try {
      let frame = engine({ event, stored: around.stored() });
      if (!around.store(frame.writes)) {
        const { html, said } = engine({ event: "blocked", stored: around.stored() });
        frame = { ...frame, html, said: `${said}\n${frame.said}`.trim() };
      }
      if (frame.used) show(frame, typedIn);
      return frame;
    } catch (error) {
      around.fail(error);
      throw error;
    }
  }

  /**
   * @param {Frame} frame
   * @param {Element | null} typedIn
   */
  function show(frame, typedIn) {
    const isNew = frame.subject !== shown?.subject;
    const [wasInField, wasInPlayer] = [asField(document.activeElement) !== null, player.contains(document.activeElement)];
    const [wasAsking, oldReply, oldPlace] = [isAsking(), findReply()?.textContent, placeInSteps()];
    shown = frame;
    document.body.classList.toggle("present", frame.present);
    document.body.classList.toggle("blank", frame.blank);
    player.hidden = false;
    if (isNew) carets.clear();
    const hasTyped = drawKeepingCarets(frame, typedIn) || typedIn !== null;
    const isNewQuestion = isAsking() && (isNew || !wasAsking);
    if (frame.present && (isNew || isNewQuestion)) fitAfresh();
    else if (frame.present) fitAgain();
    if (isNew) element("slide").scrollTop = 0;
    follow();

    const [field, focused] = [currentField(), document.activeElement];
    // On a touch screen, the keyboard would come up over the reply.
    const hasLineToMend = frame.checked && field?.value !== "" && !matchMedia("(pointer: coarse)").matches;
    const goesOnTyping = !isNew && (wasInField || hasTyped || hasLineToMend);
    const hasLostFocus = !player.contains(focused) || focused?.matches(":disabled") || (isNew && wasInField);
    if (field && goesOnTyping) field.focus();
    else if (wasInPlayer && hasLostFocus) element("slide").focus();

    // The same reply again is not new on the screen, but it is said again.
    const hasReplied = !hasTyped && (findReply()?.textContent !== oldReply || frame.said !== "");
    const hasStepped = isNew || placeInSteps() !== oldPlace;
    const isEditing = field !== null && !isAsking();
    if (hasStepped && !isEditing && !hasTyped) showStep();
    if (isNewQuestion) showQuestion();
    else if (!isNew && wasAsking && hasReplied) showReply();

    // New elements are announced even when their words are the same as the last.
    const paragraph = (/** @type {string} */ textContent) => Object.assign(document.createElement("p"), { textContent });
    if (frame.said) element("said").replaceChildren(...frame.said.split("\n").map(paragraph));
    around.showAddress(frame.address);
    clearTimeout(timer);
    if (frame.tick !== null) timer = window.setTimeout(() => send("tick"), frame.tick);
  }

  function isAsking() {
    return player.querySelector("#answer.asks") !== null;
  }

  function placeInSteps() {
    return player.querySelector("#place")?.textContent + "\n" + player.querySelector("[data-part=sentence]")?.textContent;
  }

  /**
   * Whether a key is for the control that has the focus.
   * @param {KeyboardEvent} event
   */
  function isForControl({ key, target, ctrlKey, altKey }) {
    if (!(target instanceof Element)) return false;
    const field = asField(target);
    // In an empty field the player decides, as it does in the terminal.
    if (field) return field.value !== "" && !/^(Enter|Escape|Page.*|ArrowUp|ArrowDown)$/.test(key) && (!ctrlKey || altKey);
    if (target.matches("button")) return key === "Enter" || key === " ";
    if (target.matches("select")) return /^(Enter| |ArrowUp|ArrowDown)$/.test(key);
    return target.matches("#slider, .scroll[tabindex='0']:focus-visible") && /^(Arrow.*|Home|End)$/.test(key);
  }

  /** @param {KeyboardEvent} event */
  function scrolls({ key, target }) {
    const isAtEnd = player.querySelector("[data-button=next]:disabled");
    if (asField(target)) return false;
    if (key === "ArrowDown" || (isAtEnd && (key === "PageDown" || key === " "))) return scrollSlide(1);
    return key === "ArrowUp" && scrollSlide(-1);
  }

  document.addEventListener("keydown", (event) => {
    // A key that is held down stops at a question, and does not give it up unread.
    if (event.repeat && /^(PageDown|Enter)$/.test(event.key) && player.querySelector("#answer")) return event.preventDefault();
    if (isAway() || event.isComposing || isForControl(event)) return;
    const field = currentField();
    // The key then goes to the field, where its caret is.
    if (field?.value && isEditingKey(event)) return field.focus();
    const { key, code, ctrlKey: ctrl, altKey: alt, metaKey: meta } = event;
    if (scrolls(event) || send({ key: { key, code, ctrl, alt, meta } }).used) event.preventDefault();
  });

  document.addEventListener("paste", (event) => {
    const [text, field] = [event.clipboardData?.getData("text") ?? "", asField(event.target)];
    if (isAway() || (field?.value && !/[\n\r]/.test(text.trim()))) return;
    event.preventDefault();
    send({ paste: text });
  });

  player.addEventListener("input", (event) => {
    const { id, value } = /** @type {HTMLInputElement} */ (event.target);
    const field = asField(event.target);
    if (field) send({ typed: [Number(field.dataset.line), value] }, field);
    else if (id === "slider") send({ seek: Number(value) - 1 });
    else if (["size", "reading", "language"].includes(id)) send({ [id]: Number(value) });
  });

  player.addEventListener("focusin", ({ target }) => {
    const field = asField(target);
    if (!field) return;
    restoreCaret(field);
    if (field !== currentField()) send({ focus: Number(field.dataset.line) });
  });

  player.addEventListener("focusout", ({ target }) => {
    const field = asField(target);
    if (field) rememberCaret(field);
  });

  player.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ button: "check" });
  });

  player.addEventListener("click", ({ target, detail }) => {
    if (shown?.blank) return send({ key: { key: "Escape" } });
    const control = target instanceof Element && target.closest("[data-button], [data-answer], [data-lesson], [data-save]");
    if (!(control instanceof HTMLElement)) return;
    const { button, answer, lesson } = control.dataset;
    // After a click, Enter and Space are the player's again, and do not press the button once more.
    if (detail > 0) element("slide").focus({ preventScroll: true });
    // The second half of a double click may land on what nobody has read, such as "Show me".
    if (detail > 1 && control.innerText !== aimedAt) return;
    aimedAt = control.innerText;
    if (button) send({ button });
    else if (answer) send({ answer });
    else if (lesson) send({ lesson: Number(lesson) });
    else around.save();
  });

  addEventListener("resize", () => {
    if (player.hidden) return;
    if (shown?.present) fitAfresh();
    follow();
    // A phone's keyboard has come up.
    if (asField(document.activeElement)) bringIntoView(element("answer"));
  });

  function close() {
    clearTimeout(timer);
    player.hidden = true;
    shown = undefined;
  }

  return { send, close };
}

