// A warm Test in the homework page, against `grade` in a terminal, on the checker in checker.py.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { browser, exported } from "../../tests/browser/support.js";

const RUNS = 21;
const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[times.length >> 1];

/** In the page: from the click until the report has been laid out. */
async function timeATest() {
  const start = performance.now();
  const stop = /** @type {HTMLElement} */ (document.getElementById("stop"));
  document.getElementById("test")?.click();
  await new Promise((finished) => new MutationObserver(finished).observe(stop, { attributes: true }));
  return { report: document.getElementById("findings")?.innerText ?? "", time: performance.now() - start };
}

function timeAGrade() {
  const start = performance.now();
  execFileSync(process.env.EXPLAIN ?? "", ["grade", "checker.py"], { env: { ...process.env, PATH: process.env.PYTHON_FOLDER } });
  return performance.now() - start;
}

const [page, address] = [await browser.newPage(), exported("homework")];
const opened = performance.now();
await page.goto(address);
await page.locator("[data-name=ready]").waitFor();
const starting = performance.now() - opened;
await page.fill("#code", readFileSync("checker.py", "utf8"));
await page.evaluate(timeATest);
const [inPage, inTerminal] = [[], []];
for (let run = 0; run < RUNS; run++) {
  const { report, time } = await page.evaluate(timeATest);
  assert.match(report, /100 out of 100/);
  inPage.push(time);
  inTerminal.push(timeAGrade());
}
const [ours, theirs] = [median(inPage), median(inTerminal)];
console.log(`| A warm Test in the homework page | ${ours.toFixed(0)} ms | \`grade\`, ${theirs.toFixed(0)} ms | ${(ours / theirs).toFixed(2)}× the time |`);
console.log(`| The same: Python's start, and the file | ${(starting / 1000).toFixed(1)} s, ${(statSync("page.html").size / 1e6).toFixed(1)} MB | | |`);
await browser.close();
