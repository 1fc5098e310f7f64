
// Starts the player, or else shows the handout with advice.

/** @param {string} advice */
function showHandout(advice) {
  document.body.className = "";
  element("player").hidden = true;
  element("why").textContent = advice;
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
    showHandout(isOwnFile
      ? "This is the handout, because WebAssembly is off in this browser. To step through it and answer, open this file in another browser."
      : "This is the handout, because WebAssembly is off here. To step through it and answer, download this file to a computer, and open it in a browser from there.");
  } else if (typeof DecompressionStream === "undefined") {
    showHandout("This is the handout, because this browser is too old for the player. To step through it and answer, open it in a newer one.");
  } else {
    try {
      play(await startEngine());
    } catch (error) {
      showHandout(`This is the handout, because the player could not start (${error}). Download the file again, or try another browser.`);
    }
  }
}

document.body.className = "playing";
document.addEventListener("DOMContentLoaded", start);
