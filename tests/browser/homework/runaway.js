import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT, usualDesk } from "./desk.js";

const inFunction = (...lines) => ["def is_valid(board):", ...lines.map((line) => `    ${line}`), ""].join("\n");

test("an endless loop that prints and catches everything is named, and the editor takes typing meanwhile", async () => {
  const desk = await usualDesk();
  const code = inFunction("n = 0", "while n < 9:", "    try:", "        print(n)", "    except:", "        pass", "return True");
  await desk.paste(code);
  await desk.press("Control+Enter");
  await desk.waitsFor(/Testing/, "#status");
  await desk.type("#");
  assert.equal(await desk.code(), `${code}#`);
  await desk.finish();
  await desk.sees(/still running after 10 s[^]*3 │ while n < 9:[^]*It printed more/, "#findings");
});

test("an endless loop outside the function is named too", async () => {
  const desk = await usualDesk();
  assert.match(await desk.test(`${RIGHT}n = 0\nwhile n < 9:\n    n + 1\n`), /outside your functions never finishes[^]*21 │ while/);
});

test("Stop ends it, and the next test works", async () => {
  const desk = await usualDesk();
  const code = inFunction("return sum(range(10 ** 15)) > 0");
  await desk.paste(code);
  await desk.click("Test");
  await desk.waitsFor(/Testing/, "#status");
  await desk.click("Stop");
  await desk.waitsFor(/^Stopped/, "#status");
  assert.equal(await desk.code(), code);
  assert.match(await desk.test(RIGHT), /100 out of 100/);
});

test("input, sleep, recursion and runaway memory each get a report", async () => {
  const desk = await usualDesk();
  assert.match(await desk.test(inFunction("return input() == 'y'")), /line 2 with EOFError[^]*Take out input/);
  assert.match(await desk.test(inFunction("import time", "time.sleep(1000)")), /pauses for too long/);
  assert.match(await desk.test(inFunction("return is_valid(board)")), /RecursionError/);
  assert.match(await desk.test(inFunction("kept = []", "while True:", "    kept.append([0] * 10 ** 7)")), /more than 1 GiB/);
  assert.match(await desk.test(RIGHT), /100 out of 100/);
});

test("their code sees no page and no storage", async () => {
  const desk = await usualDesk();
  const report = await desk.test(inFunction("import js", "print([hasattr(js, it) for it in ('document', 'localStorage', 'fetch', 'postMessage')])", "return True"));
  assert.match(report, /\[False, False, False, False\]|imports js/);
});
