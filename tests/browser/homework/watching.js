import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT, usualDesk } from "./desk.js";

test("Watch plays the board that it gets wrong, and then one that the student edits", async () => {
  const desk = await usualDesk();
  const code = RIGHT.replace("for b in range(9)", "for b in range(0)");
  await desk.paste(code);
  await desk.click("Watch");
  await desk.finish();
  await desk.sees(/gets this board wrong/, "#which");
  await desk.press("ArrowRight", "End");
  await desk.sees(/That is wrong: this board has a repeat/);

  await desk.click("Edit the board");
  await desk.click("A solved board");
  await desk.page.click("#board input");
  await desk.type("71");
  assert.equal(await desk.page.$eval("#board input", ({ value }) => value), "1");
  await desk.press("5", "ArrowDown", "Backspace", "Enter");
  await desk.finish();
  await desk.sees(/your own board/, "#which");
  await desk.press("End");
  await desk.sees(/returned False[^]*That is right: this board is not filled in/);

  await desk.press("Escape");
  assert.equal(await desk.page.$eval("#watching", ({ hidden }) => hidden), true);
  assert.equal(await desk.code(), code);
});

test("a checker that passes is watched on a solved board, and one that does not load is not", async () => {
  const desk = await usualDesk();
  await desk.paste(RIGHT);
  await desk.click("Watch");
  await desk.finish();
  await desk.sees(/solved board/, "#which");
  await desk.click("Play");
  await desk.click("Back to my code");
  await desk.paste("def is_valid(board)\n");
  await desk.click("Watch");
  await desk.finish();
  await desk.sees(/cannot be watched/, "#status");
  await desk.sees(/Line 1 has a syntax error/, "#findings");
});
