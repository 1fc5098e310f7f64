import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { RIGHT, usualDesk } from "./desk.js";

const CHANGES = [
  ["", ""],
  ["3 * (b // 3)", "(b // 3)"],
  ["3 * (b % 3)", "3 * (b // 3)"],
  ["b // 3", "b / 3"],
  ["for b in range(9)", "for b in range(8)"],
  ["for b in range(9)", "for b in range(10)"],
  ["    return True", "        return True"],
  ["    return True\n", ""],
  ["        cube = []\n", "       cube = []\n"],
  ["board[r][n]", "board[n][r]"],
  ["sorted(unit) == list(range(1, 10))", "sum(unit) == 45"],
  ["def good", "size = input()\ndef good"],
  ["def good", "import maths as math\ndef good"],
  ["cube.append", "cube.add"],
  [/ {4}for b in[^]*return False\n/, ""],
];

/** The verdict, the score, and the lines that are quoted. */
function gist(report) {
  const lines = [...report.matchAll(/^ *(\d+) │ [^\d ]/gm)].map(([, line]) => line);
  return [...(report.match(/^(Pass|Not yet): (\d+) out of 100(, for now)?/)?.slice(1) ?? [report]), lines];
}

test("the page and the terminal give the same verdict, score and lines", async () => {
  const desk = await usualDesk();
  const scores = new Set();
  for (const [right, wrong] of CHANGES) {
    const code = RIGHT.replace(right, wrong);
    writeFileSync("checker.py", code);
    const inTerminal = gist(spawnSync(process.env.EXPLAIN, ["grade", "checker.py"], { encoding: "utf8" }).stdout);
    assert.deepEqual(gist(await desk.test(code)), inTerminal, code);
    scores.add(inTerminal[1]);
  }
  assert.ok(scores.has("100") && scores.size > 3, [...scores].join());
});

test("one test leaves nothing behind for the next", async () => {
  const desk = await usualDesk();
  await desk.test("import builtins, math, sys\nmath.isqrt = 1\nbuiltins.sorted = None\nsys.setrecursionlimit(60)\ndef is_valid(board):\n    return True\n");
  assert.match(await desk.test(`import math\n${RIGHT.replaceAll("range(3)", "range(math.isqrt(9))")}`), /100 out of 100/);
});
