// The worker: it starts Pyodide from the page's own copy, and then runs the guest's jobs.

/** As in a terminal. Past it, Python raises MemoryError. */
const MOST_MEMORY = 2 ** 30;
const PAGE_OF_MEMORY = 2 ** 16;
const SIGALRM = 14;
/** In milliseconds. A program may catch what the first alarm raises. */
const BETWEEN_ALARMS = 20;
/** Python asks for signals very often, and reading the clock is slow. */
const ASKS_FOR_A_LOOK_AT_THE_CLOCK = 16;

const alarm = { due: Infinity, asks: 0 };
/** Python reads this for a signal. It is meant to be shared memory, which a page on disk cannot have. */
const signals = {
  get 0() {
    if (++alarm.asks % ASKS_FOR_A_LOOK_AT_THE_CLOCK !== 0 || performance.now() < alarm.due) return 0;
    alarm.due = performance.now() + BETWEEN_ALARMS;
    return SIGALRM;
  },
  set 0(_cleared) {},
};
let memoryInUse = 0;

/** @param {number} seconds */
function setAlarm(seconds) {
  alarm.due = performance.now() + Math.max(seconds * 1000, BETWEEN_ALARMS);
}

function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * PAGE_OF_MEMORY;
    if (wanted > MOST_MEMORY) throw new RangeError("too much memory");
    memoryInUse = wanted;
    return grow.call(this, pages);
  };
}

/** @param {Record<string, string>} packed Pyodide's files, by name. */
async function loadPython(packed) {
  const names = Object.keys(packed);
  const unpacked = await Promise.all(names.map((name) => unpack(packed[name])));
  const contents = (/** @type {string} */ name) => unpacked[names.indexOf(name)];
  const module = (/** @type {string} */ name) => import(URL.createObjectURL(new Blob([contents(name)], { type: "text/javascript" })));
  postMessage({ stage: 1 });
  self.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    if (!names.includes(name)) throw new TypeError("this page makes no requests");
    return new Response(contents(name), { headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(module));
  postMessage({ stage: 2 });
  const lockFileContents = new TextDecoder().decode(contents("pyodide-lock.json"));
  return loadPyodide({ indexURL: "file:///", lockFileContents, createPyodideModule, jsglobals: {} });
}

/**
 * Gives the function that runs a job.
 * @param {{pyodide: Record<string, string>, guest: Record<string, string>}} files
 * @returns {Promise<(job: string, setAlarm: (seconds: number) => void) => string>}
 */
async function start({ pyodide, guest }) {
  limitMemory();
  const python = await loadPython(pyodide);
  postMessage({ stage: 3 });
  for (const [path, text] of Object.entries(guest)) {
    python.FS.mkdirTree(`/guest/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`/guest/${path}`, text);
  }
  const run = python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[0] = "/guest"
from explain_guest import in_page
in_page.warm_up()
in_page.run`);
  python.setInterruptBuffer(signals);
  return run;
}

/** @type {Awaited<ReturnType<typeof start>> | undefined} */
let runJob;

addEventListener("message", async ({ data }) => {
  try {
    if (runJob) {
      const outcome = runJob(data, setAlarm);
      alarm.due = Infinity;
      postMessage({ outcome, memoryInUse });
    } else {
      runJob = await start(data);
      postMessage({ isReady: true });
    }
  } catch (error) {
    postMessage({ error: String(error) });
  }
});
