// Carries jobs from the grading engine to Python, and their outcomes back. It knows nothing of sudoku.

/**
 * @typedef {{name: string, seconds: number}} Job It has more, which only Python reads.
 * @typedef {"test" | "watch" | {own: number[]}} Aim
 * @typedef {{opening: object, board: number[], is_wrong: boolean}} Watched
 *
 * @typedef {object} Progression What the engine replies to every message.
 * @property {Job | null} job What to run next. Without one, it has finished.
 * @property {{html: string, said: string, marks: Mark[]} | null} report
 * @property {Watched | null} watched What the player is to open.
 */

/** @type {((message: object) => Progression) | undefined} */
let grader;

async function startGrader() {
  if (grader) return grader;
  /** @type {(message: object) => Progression} */
  const engine = await startEngine("grader");
  engine({ open: [settings.homework, settings.translation] });
  return (grader = engine);
}

/**
 * @param {Python} python
 * @param {string} source
 * @param {Aim} aim
 * @param {(job: Job) => void} onJob
 */
async function grade(python, source, aim, onJob) {
  const engine = await startGrader();
  try {
    let reply = engine({ ask: { code: source, aim } });
    while (reply.job) {
      await python.start();
      onJob(reply.job);
      reply = engine({ done: await python.run(reply.job, source) });
    }
    return reply;
  } catch (error) {
    // An engine that has failed may be in any state.
    if (!(error instanceof NoOutcome)) grader = undefined;
    throw error;
  }
}

