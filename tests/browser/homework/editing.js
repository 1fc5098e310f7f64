import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT, usualDesk } from "./desk.js";

test("the starter is there at once, and fails as unwritten", async () => {
  const desk = await usualDesk();
  const starter = await desk.code();
  assert.match(starter, /^def is_valid\(board/);
  assert.ok(starter.split("\n").length < 12);
  assert.match(await desk.test(starter), /0 out of 100.*still unwritten/);
});

test("Enter keeps the indent, Backspace and Tab go by stops, and undo takes each back", async () => {
  const desk = await usualDesk();
  await desk.paste("");
  await desk.type("if a:\nb\n");
  assert.equal(await desk.editor(), "if a:\n    b\n    |");
  await desk.press("Backspace");
  await desk.type("c");
  await desk.press("Tab", "Tab", "Shift+Tab");
  assert.equal(await desk.editor(), "if a:\n    b\n    c|");
  await desk.press("Control+a", "Tab");
  assert.equal(await desk.editor(), "[    if a:\n        b\n        c]");
  await desk.press("Control+z");
  assert.equal(await desk.code(), "if a:\n    b\n    c");
  await desk.press("Control+End");
  await desk.type("word");
  await desk.press("Control+z");
  assert.equal(await desk.code(), "if a:\n    b\n    c");
  assert.equal(await desk.text("#numbers"), "1\n2\n3");
});

test("Escape and then Tab leaves the editor, either way", async () => {
  const desk = await usualDesk();
  await desk.paste("a");
  await desk.press("Escape", "Shift+Tab");
  assert.equal(await desk.page.evaluate(() => document.activeElement.id), "watch");
  await desk.press("Tab", "Escape", "Tab");
  assert.notEqual(await desk.page.evaluate(() => document.activeElement.id), "code");
  assert.equal(await desk.code(), "a");
});

test("an error is at its line, and a mark follows its line until that is changed", async () => {
  const desk = await usualDesk();
  await desk.test(RIGHT.replace("for b in range(9):", "for b in range(9)"));
  assert.deepEqual(await desk.marks(), ["10 expected ':'"]);
  await desk.test(RIGHT.replace("3 * (b // 3)", "(b // 3)"));
  assert.deepEqual(await desk.marks(), ["14"]);
  await desk.page.$eval("#code", (code) => (code.focus(), code.setSelectionRange(0, 0)));
  await desk.press("Enter");
  assert.deepEqual(await desk.marks(), ["15"]);
  await desk.sees(/has changed since this test/, "#report");
  await desk.press(...Array(13).fill("ArrowDown"), "End", "x");
  assert.deepEqual(await desk.marks(), []);
});

test("what it prints is shown as text, up to a limit", async () => {
  const desk = await usualDesk();
  const report = await desk.test(RIGHT.replace("    for n in", "    print('<img src=x onerror=alert(1)>', len(board))\n    for n in"));
  assert.match(report, /100 out of 100[^]*then on one good board\s+<img src=x onerror=alert\(1\)> 9\s*$/);
  await desk.test("def is_valid(board):\n    raise ValueError('<b id=theirs>')\n");
  assert.equal(await desk.page.$("#theirs, #report img"), null);
  assert.deepEqual(await desk.marks(), ["2 ValueError: <b id=theirs>"]);
});

test("the page says what to change and names no flag", async () => {
  const desk = await usualDesk();
  for (const [code, expected] of [
    ["def check(board):\n    return True\n", /there is no function is_valid\(board\).*has check/],
    [RIGHT.replaceAll("False", "false"), /out of 100[^]*begin with a capital letter/],
    [`${RIGHT}print(is_valid(board))\n`, /line 20 raised NameError[^]*You need none there/],
    [RIGHT.replace("3 * (b // 3)", "b // 3"), /90 out of 100[^]*gives credit/],
    [RIGHT.replace("return True", "print('ok')").replaceAll("return False", "print('no')"), /no score.*returns nothing/],
    [RIGHT.replace("return True", "return 'fine'").replaceAll("return False", "return 7"), /no score.*It answered .*fine/],
    ["import numpy\ndef is_valid(board):\n    return numpy.array(board).sum() == 405\n", /no score.*imports numpy/],
    [RIGHT.replace("sorted(unit) == list(range(1, 10))", "len(set(unit)) == 9"), /must also refuse any value outside 1 to 9/],
  ]) {
    const report = await desk.test(code);
    assert.match(report, expected);
    assert.doesNotMatch(report, /--[a-z]|explain /);
  }
});
