import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { exported } from "../export.js";
import { DOWNLOADS, until } from "../main/tab.js";
import { Desk, RIGHT, usualDesk } from "./desk.js";

test("code survives a reload, a newer export and starting again, and each variant has its own", async () => {
  const desk = await Desk.open(exported("homework --size 6", "six.html"));
  await desk.paste("");
  await desk.type("kept = 1");
  exported("homework --size 6 --locale he", "six.html");
  await desk.page.reload();
  assert.equal(await desk.code(), "kept = 1");
  // Every later release must still read it there.
  assert.equal(await desk.page.evaluate(() => localStorage.getItem("sudoku-explain.homework.2x3.full")), "kept = 1");
  await desk.page.click("#reset");
  await desk.type("x");
  await desk.page.click("#reset");
  await desk.page.reload();
  assert.match(await desk.code(), /^def is_valid/);
  await desk.page.click("#bring-back");
  assert.match(await desk.code(), /^xdef is_valid/);
  await desk.page.click("#bring-back");
  assert.equal(await desk.code(), "kept = 1");
  assert.match(await desk.test(RIGHT), /עוד לא.*6×6/s);
  await desk.page.close();
  assert.notEqual(await (await usualDesk()).code(), "kept = 1");
});

test("what is handed in gets its mark from grade, under the student's name", async () => {
  const desk = await usualDesk();
  await desk.paste(`# שלום\n${RIGHT}`);
  await desk.click("Hand in");
  await desk.type("Student One\n");
  const file = `${DOWNLOADS}/Student One - checker.py`;
  await until(() => existsSync(file) && readFileSync(file, "utf8") === `# שלום\n${RIGHT}`);
  await desk.click("Close");
  const mark = JSON.parse(execFileSync(process.env.EXPLAIN, ["grade", DOWNLOADS, "--format", "jsonl"], { stdio: "pipe" }));
  assert.deepEqual([mark.student, mark.score], ["Student One", 100]);
});

test("a file opens as it was saved, and undo brings back what it replaced", async () => {
  const desk = await usualDesk();
  const open = async (name, contents) => {
    writeFileSync(name, contents);
    await (await desk.page.$("#chooser")).uploadFile(resolve(name));
    await desk.waitsFor(new RegExp(name), "#status");
    return desk.code();
  };
  await desk.paste("mine");
  assert.equal(await open("notepad.py", "\ufeffa = 'é'\r\nb\r\n"), "a = 'é'\nb\n");
  await desk.press("Control+z");
  assert.equal(await desk.code(), "mine");
  assert.equal(await open("wide.py", Buffer.from("\ufeffc = 'é'", "utf16le")), "c = 'é'");
  assert.equal(await open("essay.docx", "PK\x03\x04\0"), "c = 'é'");
  await desk.sees(/essay.docx is not a small Python file/, "#status");
});

test("the page for Java holds the very file that tests itself", async () => {
  const desk = await Desk.open(exported("homework --lang java", "java.html"));
  exported("homework", "Checker.java");
  assert.equal(await desk.page.$eval("#file", ({ value }) => value), readFileSync("Checker.java", "utf8"));
  await desk.click("Copy the file");
  await desk.sees(/^Copied/, "#copied");
  await desk.page.close();
});
