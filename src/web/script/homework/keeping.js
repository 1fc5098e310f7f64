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
/** It holds what "Start again" and files have replaced, the latest first, as JSON. */
const SET_ASIDE_KEY = `${CODE_KEY}.set-aside`;
const MOST_SET_ASIDE = 10;
/** In bytes. The browser takes seconds to put more than this into an editor. */
const LARGEST_FILE = 100_000;

/** @param {string} key */
function kept(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    element("unsaved").hidden = false;
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function keep(key, text) {
  try {
    localStorage.setItem(key, text);
    element("unsaved").hidden = true;
  } catch {
    element("unsaved").hidden = false;
  }
}

function readSetAside() {
  try {
    return [...JSON.parse(kept(SET_ASIDE_KEY) ?? "[]")].map(String);
  } catch {
    return [];
  }
}

let setAside = readSetAside();

/**
 * @param {string} text
 * @param {string[]} others What is then set aside. The starter is not worth keeping.
 */
function replaceCode(text, others) {
  setAside = [...new Set(others)].filter((other) => other !== text && other !== settings.starter).slice(0, MOST_SET_ASIDE);
  keep(SET_ASIDE_KEY, JSON.stringify(setAside));
  if (text !== code.value) replaceAll(text);
  element("bring-back").hidden = setAside.length === 0;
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
  replaceCode(reader.result.replace(/\r\n?/g, "\n"), [code.value, ...setAside]);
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
    replaceCode(settings.starter, [code.value, ...setAside]);
    if (setAside.length > 0) tell("status", "reset");
  });
  element("bring-back").hidden = setAside.length === 0;
  element("bring-back").addEventListener("click", () => {
    // What it replaces goes last, so that pressing on goes round them all.
    replaceCode(setAside[0], [...setAside, code.value]);
    element("status").textContent = "";
    if (setAside.length > 0) tell("status", "brought-back");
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

