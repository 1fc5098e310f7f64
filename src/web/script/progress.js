
// A learner's progress: keeping it in the browser, and handing it in.

const PROGRESS = "sudoku-explain.progress";

function readProgress() {
  try {
    return localStorage.getItem(PROGRESS);
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser kept them.
 * @param {[string, string][]} writes
 */
function store(writes) {
  try {
    for (const [key, value] of writes) localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

function startAgain() {
  element("player").hidden = true;
  clearTimeout(addressBar.timer);
  try {
    history.replaceState(null, "", location.href.split("#")[0]);
    localStorage.removeItem(PROGRESS);
  } catch {
    // A browser that allows neither has kept nothing.
  }
  location.reload();
}

function saveDialog() {
  return /** @type {HTMLDialogElement} */ (element("save"));
}

function openSaveDialog() {
  element("saved").textContent = "";
  element("results").hidden = true;
  saveDialog().showModal();
}

/**
 * A page cannot tell whether a download happened: a site that holds it may refuse in silence.
 * @param {string} name
 * @param {string} results
 */
function downloadResults(name, results) {
  // A browser would change these signs itself, and the file would not have the name shown.
  const download = `${name.replace(/^\.+|["*/:<>?\\|~\p{C}]/gu, "_")} - sudoku results.json`;
  const href = URL.createObjectURL(new Blob([results], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download }).click();
  tell("saved", "downloaded", download);
}

/** @param {string} results */
function copyResults(results) {
  const box = /** @type {HTMLTextAreaElement} */ (element("results"));
  Object.assign(box, { hidden: false, value: results }).focus();
  box.select();
  // Unlike `navigator.clipboard`, this needs no leave from a site that holds the page.
  const isCopied = document.execCommand("copy");
  tell("saved", isCopied ? "copied" : "not-copied");
}

/** @param {(event: object) => Frame} send */
function listenToSaveDialog(send) {
  const nameField = /** @type {HTMLInputElement} */ (element("name"));
  const download = () => {
    const name = nameField.value.trim();
    if (nameField.reportValidity()) downloadResults(name, send({ save: name }).document ?? "");
  };
  element("download").addEventListener("click", download);
  nameField.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) download();
  });
  element("copy").addEventListener("click", () => {
    if (nameField.reportValidity()) copyResults(send({ copy: nameField.value }).document ?? "");
  });
  element("close").addEventListener("click", () => saveDialog().close());
  element("forget").addEventListener("click", startAgain);
}
