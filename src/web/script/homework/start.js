// Starts the editor at once, and Python behind it. Test, Watch and Stop.

const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const python = new Python(showStarting);
/** The rest of the file holds Python and the engines. */
const fileIsRead = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
/** The code that the report is about. */
let tested = "";
let isBusy = false;

/** @param {number} fraction */
function showStarting(fraction) {
  progress.value = fraction;
  progress.hidden = fraction === 1 && !isBusy;
  if (fraction === 1 && element("status").querySelector("[data-name=starting]")) tell("status", "ready");
}

function showChange() {
  drawMargins();
  element("stale").hidden = code.value === tested;
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof NoOutcome) tell("status", error.message, error.cause);
  else tell("status", python.isReady ? "failed" : "no-python", error);
  progress.hidden = true;
}

/** @param {boolean} busy */
function setBusy(busy) {
  if (!busy && document.activeElement === element("stop")) element("test").focus();
  isBusy = busy;
  element("stop").hidden = !busy;
  progress.hidden = !busy;
  // Not `disabled`, which would lose the focus.
  for (const id of ["test", "watch"]) element(id).setAttribute("aria-disabled", String(busy));
}

/** @param {Job} job */
function showJob({ name }) {
  progress.removeAttribute("value");
  tell("status", { record: "record", repair: "repair", reindent: "repair", retry: "repair" }[name] ?? "answer");
}

/**
 * @param {NonNullable<Progression["report"]>} report
 * @param {string} source
 */
function showReport({ html, said, marks }, source) {
  tested = source;
  element("findings").innerHTML = html;
  element("report").hidden = false;
  element("said").replaceChildren(Object.assign(document.createElement("p"), { textContent: said }));
  markLines(marks, source);
  showChange();
  element("report").scrollIntoView();
}

/** @param {Aim} aim */
async function request(aim) {
  if (isBusy) return;
  const source = code.value;
  setBusy(true);
  if (!python.isReady) tell("status", "waiting");
  try {
    await fileIsRead;
    const { report, watched } = await grade(python, source, aim, showJob);
    element("status").textContent = "";
    if (report) showReport(report, source);
    if (watched) await watch(watched, typeof aim === "object");
    else if (aim !== "test") tell("status", "not-watched");
  } catch (error) {
    showFailure(error);
    if (error instanceof NoOutcome && error.message === "no-python") return;
  } finally {
    setBusy(false);
  }
  startPython();
}

function startPython() {
  // Whoever is waiting for it is told why it failed.
  Promise.all([python.start(), startGrader()]).catch((error) => isBusy || showFailure(error));
}

code.value = kept(CODE_KEY) ?? settings.starter;
// Just before the last line, where the checker goes.
const firstCaret = Math.max(code.value.trimEnd().lastIndexOf("\n"), 0);
code.setSelectionRange(firstCaret, firstCaret);
code.addEventListener("input", () => {
  keep(CODE_KEY, code.value);
  showChange();
});
showChange();
listenToEditor(() => request("test"));
listenToFiles(showChange);
listenToWatching(request);
element("test").addEventListener("click", () => request("test"));
element("watch").addEventListener("click", () => request("watch"));
element("stop").addEventListener("click", () => python.end("stopped"));
for (const button of document.querySelectorAll("[data-close]")) button.addEventListener("click", () => button.closest("dialog")?.close());
tell("status", "starting");
showStarting(0);
fileIsRead.then(startPython);
