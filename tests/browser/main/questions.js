// The buttons at a question, and what they do to a typed answer and its reply.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withTab } from "./tab.js";

/** Runs in the page: the main button's label, and whether Show me looks like it. */
function mainButton() {
  const [main, show] = [".moves > :last-child", "[data-button=show]"].map((it) => document.querySelector(it));
  return [main.textContent, getComputedStyle(main).backgroundColor === getComputedStyle(show).backgroundColor];
}

test("the main button checks, however often it is pressed", () =>
  withTab("lesson quiz.toml", "#2", async (tab) => {
    assert.deepEqual(await tab.page.evaluate(mainButton), ["Check", false]);
    await tab.click("Check", "footer");
    await tab.type("9");
    for (const place of ["footer", "footer", "#answer"]) {
      await tab.click("Check", place);
      await tab.sees(/Not yet/);
    }
    await tab.type("2 boxes");
    await tab.click("Check", "footer");
    await tab.sees(/cannot be read as an answer/);
    assert.deepEqual(await tab.lines(), ["2 boxes|"]);
    await tab.click("Show me");
    await tab.sees(/You typed 2 boxes[^]*The answer is 2/);
    assert.deepEqual(await tab.page.evaluate(mainButton), ["Next", false]);
    assert.deepEqual(await tab.stored(), { count: "shown" });
  }));

test("a presenter's wrong column is selected, and its verdict goes when it is changed", () =>
  withTab("lesson quiz.toml --present", "#3", async (tab) => {
    await tab.type("3*(b//3)+i\nj");
    await tab.click("Check");
    await tab.sees(/Wrong on 9×9/);
    assert.deepEqual(await tab.lines(), ["3*(b//3)+i", "[j]"]);
    await tab.type("3*(b%3)+j");
    await tab.seesNo(/Wrong/);
    await tab.press("Enter");
    await tab.sees(/Right!/);
  }));

test("a score outlasts a reload, and a shown answer is never right first time", () =>
  withTab("lesson quiz.toml", "", async (tab) => {
    await tab.type("b\n");
    await tab.press(...Array(7).fill("PageDown"));
    await tab.sees(/Score: 1 of 4 right, 1 at the first try/);
    await tab.reload();
    await tab.sees(/Score: 1 of 4 right, 1 at the first try/);

    await tab.page.evaluate(() => (location.hash = "2"));
    await tab.waitsFor(/slide 2 of 4/);
    await tab.click("Show me");
    await tab.reload();
    await tab.type("2\n");
    assert.deepEqual(await tab.stored(), { choose: "right-first-time", count: "right-later", write: "shown", fix: "shown" });
  }));
