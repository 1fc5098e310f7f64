// What is in view on a phone, and how large it is on a projector.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { withTab } from "./tab.js";

/** What a phone's browser leaves for the page. */
const PHONE = { width: 390, height: 664 };

/** Runs in the page. */
function isInView(selector) {
  const [view, box] = ["#slide", selector].map((it) => document.querySelector(it).getBoundingClientRect());
  return box.top >= view.top && box.bottom <= view.bottom;
}

test("on a phone, a question under a long slide comes into view", () => {
  const slide = `say = "${"Words to read first. ".repeat(12)}"\nshow = { view = "grid", size = 9 }`;
  const ask = 'ask = { kind = "choice", prompt = "Which?", options = [{ text = "No" }, { text = "Yes", right = true }] }';
  writeFileSync("long.toml", `format = 1\ntitle = "Long"\n[[slide]]\n${slide}\n[[slide]]\n${slide}\n${ask}`);
  const use = async (tab) => {
    assert.ok(await tab.page.evaluate(isInView, "h1"));
    await tab.click("Next");
    for (const part of [":has(+ [data-part=options])", "#answer"]) assert.ok(await tab.page.evaluate(isInView, part), part);
  };
  return withTab("lesson long.toml", "", use, PHONE);
});

test("on a phone, each step shows its cell and its sentence", () => {
  const use = async (tab) => {
    for (const key of ["ArrowRight", "ArrowRight", "7", "b", "m", "ArrowRight"]) {
      await tab.press(key);
      for (const part of ["td[aria-current]", "[data-part=sentence]"]) assert.ok(await tab.page.evaluate(isInView, part), `${part} after ${key}`);
    }
  };
  return withTab("--size 9", "#2", use, PHONE);
});

test("on a projector, the picture keeps its size through typing, and grows back after a long reply", () => {
  const hint = "A hint that goes on and on. ".repeat(24);
  const ask = `ask = { kind = "value", expr = "11 // 4", hints = ["${hint}", "Deal."] }`;
  writeFileSync("wordy.toml", `format = 1\ntitle = "Wordy"\n[[slide]]\nshow = { view = "grid", size = 9, names = true }\n${ask}`);
  return withTab("lesson wordy.toml --present", "", async (tab) => {
    const width = () => tab.page.evaluate(() => document.querySelector(".grid").getBoundingClientRect().width);
    const atFirst = await width();
    await tab.type("two, with three left over");
    assert.equal(await width(), atFirst);
    await tab.click("Hint");
    assert.ok((await width()) < atFirst);
    await tab.click("Hint");
    assert.equal(await width(), atFirst);
  });
});
