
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
  const save = () => {
    const name = nameField.value.trim();
    if (nameField.reportValidity()) tell("saved", "downloaded", download(`${name} - sudoku results.json`, send({ save: name }).document ?? ""));
  };
  element("download").addEventListener("click", save);
  nameField.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) save();
  });
  element("copy").addEventListener("click", () => {
    if (nameField.reportValidity()) copyResults(send({ copy: nameField.value }).document ?? "");
  });
  element("close").addEventListener("click", () => saveDialog().close());
  element("forget").addEventListener("click", startAgain);
}
