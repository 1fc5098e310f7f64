// These files are joined into one script, with those of one folder. This one starts an engine and talks to it.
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

/**
 * @param {string} id The element that holds it.
 * @returns {Promise<(message: object) => any>}
 */
async function startEngine(id) {
  const { instance } = await WebAssembly.instantiate(await unpack(element(id).textContent ?? ""));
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
