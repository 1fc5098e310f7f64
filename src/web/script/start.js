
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

async function start() {
  const isOwnFile = location.protocol === "file:" && window === top;
  if (!allowsWebAssembly()) {
    showHandout(isOwnFile ? "no-wasm" : "no-wasm-here");
  } else if (typeof DecompressionStream === "undefined") {
    showHandout("too-old");
  } else {
    try {
      play(await startEngine());
    } catch (error) {
      showHandout("no-start", error);
    }
  }
}

document.body.className = "playing";
document.addEventListener("DOMContentLoaded", start);
