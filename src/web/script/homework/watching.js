// Watch: the usual player takes the window, and the board can be edited.

/** @type {ReturnType<typeof play> | undefined} */
let player;
const boardDialog = /** @type {HTMLDialogElement} */ (element("board"));
const cells = [...boardDialog.querySelectorAll("input")];

/**
 * @param {Watched} watched
 * @param {boolean} isOwn
 */
async function watch({ opening, board, is_wrong }, isOwn) {
  player ??= play(await startEngine("engine"), { stored: () => null, store: () => true, showAddress() {}, save() {}, fail: stopWatching });
  tell("which", isOwn ? "own-board" : is_wrong ? "wrong-board" : "solved-board");
  element("wrong-board").hidden = !isOwn;
  element("desk").inert = true;
  element("watching").hidden = false;
  fillBoard(board);
  player.send({ open: [opening, "", settings.translation] });
  element("slide").focus();
}

function stopWatching() {
  player?.close();
  element("watching").hidden = true;
  element("desk").inert = false;
  element("watch").focus({ preventScroll: true });
}

/** @param {number[]} values */
function fillBoard(values) {
  cells.forEach((cell, n) => (cell.value = values[n] ? String(values[n]) : ""));
}

/** @param {(aim: Aim) => void} request */
function listenToWatching(request) {
  const size = Math.sqrt(cells.length);
  const watchAgain = (/** @type {Aim} */ aim) => {
    boardDialog.close();
    stopWatching();
    request(aim);
  };
  const watchOwn = () => watchAgain({ own: cells.map((cell) => Number(cell.value)) });
  element("leave").addEventListener("click", stopWatching);
  element("wrong-board").addEventListener("click", () => watchAgain("watch"));
  element("edit-board").addEventListener("click", () => boardDialog.showModal());
  element("solved-board").addEventListener("click", () => fillBoard(settings.solved));
  element("watch-own").addEventListener("click", watchOwn);
  // Before the player, which takes every Escape, but needs it only for its help.
  const leaveByKey = (/** @type {KeyboardEvent} */ { key }) => {
    const isOpen = !element("watching").hidden && !boardDialog.open;
    if (key === "Escape" && isOpen && !document.querySelector(".blank, [data-button=help][aria-pressed=true]")) stopWatching();
  };
  addEventListener("keydown", leaveByKey, { capture: true });
  cells.forEach((cell, n) => {
    // A digit replaces the cell's number, unless it goes on with one that is being typed.
    let typed = "";
    for (const arrival of ["focus", "click"]) cell.addEventListener(arrival, () => (typed = ""));
    cell.addEventListener("input", (event) => {
      const digit = /** @type {InputEvent} */ (event).data?.match(/\d/g)?.at(-1);
      if (digit) cell.value = typed = Number(typed + digit) <= size + 1 ? String(Number(typed + digit)) : digit;
      else cell.value = typed = cell.value.replace(/\D/g, "").slice(0, 2);
    });
    cell.addEventListener("focus", () => cell.select());
    cell.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size }[event.key];
      if (step || event.key === "Enter") event.preventDefault();
      if (step) cells[n + step]?.focus();
      if (event.key === "Enter") watchOwn();
    });
  });
}

