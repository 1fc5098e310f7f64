// Python runs in a worker, which can always be ended. Nothing that it sends is trusted.

/** The stages that the worker reports as it starts, and then one for being ready. */
const STAGES = 4;
/** In seconds. The worker keeps a job's time itself, unless one step of Python's never ends. */
const GRACE = 3;
/** In bytes. Its memory never shrinks, so one that has taken this much is replaced. */
const BLOATED = 2 ** 28;

/** Why a job has no outcome. The message is the name of a sentence. */
class NoOutcome extends Error {}

class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #started;
  /** @type {{resolve: (reply: any) => void, reject: (why: NoOutcome) => void} | undefined} */
  #awaited;
  isReady = false;

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** Resolves once it is ready. It is started if it is not running. */
  start() {
    this.#started ??= this.#startWorker();
    return this.#started;
  }

  async #startWorker() {
    const parts = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-pyodide]"));
    const pyodide = Object.fromEntries([...parts].map((part) => [part.dataset.pyodide, part.textContent]));
    // Chromium starts no module worker from a blob, in a page on disk.
    this.#worker = new Worker(`data:text/javascript,${encodeURIComponent(settings.worker)}`, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (typeof data?.stage === "number") this.onProgress(data.stage / STAGES);
      else if (data?.error === undefined) this.#awaited?.resolve(data);
      else this.end(this.isReady ? "failed" : "no-python", data.error);
    };
    this.#worker.onerror = ({ message }) => this.end(this.isReady ? "failed" : "no-python", message ?? "Worker");
    this.onProgress(0);
    await this.#ask({ pyodide, guest: settings.guest });
    this.isReady = true;
    this.onProgress(1);
  }

  /** @param {unknown} message */
  #ask(message) {
    return new Promise((resolve, reject) => {
      this.#awaited = { resolve, reject };
      this.#worker?.postMessage(message);
    });
  }

  /**
   * @param {Job} job
   * @param {string} source
   * @returns {Promise<object>} What `in_page.py` says of it.
   */
  async run(job, source) {
    await this.start();
    const timer = setTimeout(() => this.end("stuck"), (job.seconds + GRACE) * 1000);
    try {
      const { outcome, memoryInUse } = await this.#ask(JSON.stringify({ ...job, source, file: settings.file }));
      if (memoryInUse > BLOATED) this.end("stopped");
      return JSON.parse(outcome);
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * @param {string} why The name of a sentence.
   * @param {unknown} [cause]
   */
  end(why, cause) {
    this.#worker?.terminate();
    this.#worker = this.#started = undefined;
    this.isReady = false;
    this.#awaited?.reject(new NoOutcome(why, { cause: String(cause).slice(0, 200) }));
  }
}

