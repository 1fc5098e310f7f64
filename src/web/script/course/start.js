
// Starts the player, or else shows the handout with advice.

/**
 * @param {string} advice The name of a sentence.
 * @param {unknown} [error]
 */
function showHandout(advice, error) {
  document.body.className = "";
  element("player").hidden = true;
  tell("why", advice, error);
}

/** A site's policy leaves `WebAssembly` there, and refuses even an empty module. */
function allowsWebAssembly() {
  try {
    new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]));
    return true;
  } catch {
    return false;
  }
}

/** @param {(message: object) => Frame} engine */
function openPlayer(engine) {
  const player = element("player");
  const fail = (/** @type {unknown} */ error) => showHandout("stopped", error);
  const { send } = play(engine, { stored: readProgress, store, showAddress, save: openSaveDialog, fail });
  listenToSaveDialog(send);
  addEventListener("storage", ({ key, newValue }) => {
    if (key !== PROGRESS || !player.querySelector("[data-save]")) return;
    if (newValue === null) startAgain();
    else send("stored");
  });
  addEventListener("hashchange", () => player.hidden || send({ address: readAddress() }));
  addEventListener("beforeprint", () => {
    const handout = player.hidden ? null : send("print").document;
    if (handout !== null) element("paper").innerHTML = handout;
  });
  const data = (/** @type {string} */ id) => JSON.parse(document.getElementById(id)?.textContent ?? "null");
  send({ open: [data("opening"), readAddress(), data("translation")] });
}

async function start() {
  const isOwnFile = location.protocol === "file:" && window === top;
  if (!allowsWebAssembly()) {
    showHandout(isOwnFile ? "no-wasm" : "no-wasm-here");
  } else if (typeof DecompressionStream === "undefined") {
    showHandout("too-old");
  } else {
    try {
      openPlayer(await startEngine("engine"));
    } catch (error) {
      showHandout("no-start", error);
    }
  }
}

document.body.className = "playing";
document.addEventListener("DOMContentLoaded", start);
