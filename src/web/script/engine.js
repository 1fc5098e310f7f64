// The files of this folder are joined into one script. This one starts the engine and talks to it.
"use strict";

/**
 * @typedef {object} Frame What the engine replies to every event.
 * @property {string} html The whole player.
 * @property {string} subject Changes when there is a new slide, as against a new step of the same one.
 * @property {string} said What is new, for a screen reader.
 * @property {string} address What goes after `#`.
 * @property {number | null} tick Milliseconds until the next step, while it plays.
 * @property {boolean} used False for a key that is the browser's.
 * @property {boolean} checked Whether an answer has just been handed over.
 * @property {boolean} blank
 * @property {boolean} present
 * @property {[string, string][]} writes What to put into the browser's storage.
 * @property {string | null} document The handout or the results, if they were asked for.
 */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {Promise<(message: object) => Frame>} */
async function startEngine() {
  const text = atob(element("engine").textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) packed[n] = text.charCodeAt(n);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer());
  const { memory, buffer, reply } =
    /** @type {{memory: WebAssembly.Memory, buffer: (length: number) => number, reply: () => number}} */ (instance.exports);
  /** @param {number} length */
  const bytes = (length) => {
    // The call may grow the memory, and so must come first.
    const start = buffer(length) >>> 0;
    return new Uint8Array(memory.buffer, start, length);
  };
  return (message) => {
    // Half an emoji, left by an editor, has no spelling in UTF-8.
    const whole = JSON.stringify(message, (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value));
    const encoded = new TextEncoder().encode(whole);
    bytes(encoded.length).set(encoded);
    const frame = JSON.parse(new TextDecoder().decode(bytes(reply())));
    if (frame === null) throw new Error("the file has been changed or cut short");
    return frame;
  };
}
