// The learner's code: keeping it in the browser, handing it in, and opening it again.

/**
 * @typedef {object} Settings
 * @property {{shape: string, task: string}} homework
 * @property {object | null} translation
 * @property {string} starter
 * @property {string} file The name of the learner's file.
 * @property {number[]} solved
 * @property {Record<string, string>} guest
 * @property {string} worker
 */

/** @type {Settings} */
const settings = JSON.parse(element("settings").textContent ?? "");
/** It holds the code as plain text. Each variant has its own, and a newer page has the same. */
const CODE_KEY = `sudoku-explain.homework.${settings.homework.shape}.${settings.homework.task}`;
/** In bytes. The browser takes seconds to put more than this into an editor. */
const LARGEST_FILE = 100_000;

function keptCode() {
  try {
    return localStorage.getItem(CODE_KEY);
  } catch {
    element("unsaved").hidden = false;
    return null;
  }
}

function keepCode() {
  try {
    localStorage.setItem(CODE_KEY, code.value);
    element("unsaved").hidden = true;
  } catch {
    element("unsaved").hidden = false;
  }
}

/** @param {File} file */
async function openFile(file) {
  // Unlike `file.text()`, this heeds a byte order mark.
  const reader = new FileReader();
  if (file.size <= LARGEST_FILE && /\.(py|pyw|txt)$/i.test(file.name)) {
    reader.readAsText(file);
    await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  }
  if (typeof reader.result !== "string" || reader.result.includes("\0")) return tell("status", "not-code", file.name);
  replaceAll(reader.result.replace(/\r\n?/g, "\n"));
  tell("status", "opened", file.name);
}

/** @param {() => void} changed For when another tab has typed. */
function listenToFiles(changed) {
  const chooser = /** @type {HTMLInputElement} */ (element("chooser"));
  const name = /** @type {HTMLInputElement} */ (element("name"));
  element("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    for (const file of chooser.files ?? []) await openFile(file);
    chooser.value = "";
  });
  // A browser would leave the page to show a file that is dropped on it.
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    openFile(file);
  });
  element("reset").addEventListener("click", () => {
    if (code.value !== settings.starter) replaceAll(settings.starter);
    tell("status", "reset");
  });
  element("hand-in").addEventListener("click", () => {
    element("saved").textContent = "";
    /** @type {HTMLDialogElement} */ (element("handing")).showModal();
  });
  const handIn = () => {
    if (name.reportValidity()) tell("saved", "handed-in", download(`${name.value.trim()} - ${settings.file}`, code.value));
  };
  element("download").addEventListener("click", handIn);
  name.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && handIn());
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== CODE_KEY || newValue === null) return;
    code.value = newValue;
    changed();
  });
}

