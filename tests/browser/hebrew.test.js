// The order of things on a Hebrew screen, as the browser measures it.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, test } from "node:test";
import { browser, withPage } from "./support.js";

after(() => browser.close());
for (const name of ["hebrew.toml", "order.toml"]) copyFileSync(new URL(name, import.meta.url), name);

/** Runs in the page: gives it `drawn(within)`, the text of an element and the place of each character. */
function measure() {
  window.drawn = (within) => {
    const [walker, places] = [document.createTreeWalker(within, NodeFilter.SHOW_TEXT), []];
    let text = "";
    while (walker.nextNode()) {
      const node = walker.currentNode;
      for (let at = 0; at < node.length; at++) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        places.push(range.getBoundingClientRect());
      }
      text += node.data;
    }
    return { text, places };
  };
  /** Every sum, pair and size that is on screen, and those among them that do not run left to right. */
  window.maths = () => {
    const found = { seen: 0, turned: [] };
    for (const block of document.querySelectorAll(":is(#slide, .sheet, #handout) :is(p, h1, h2, td, th, pre > *, button, .label)")) {
      if (!block.checkVisibility() || block.querySelector("pre") || getComputedStyle(block).writingMode !== "horizontal-tb") continue;
      const { text, places } = window.drawn(block);
      for (const match of text.matchAll(/[\w)]+ ?(?:\/\/|[-+*/%=×]) ?[\w(]+|\(\d+(?:, \d+)+\)/g)) {
        const own = places.slice(match.index, match.index + match[0].length).filter((place) => place.width > 0);
        const isTurned = own.some((place, n) => n > 0 && Math.abs(place.top - own[n - 1].top) < 4 && place.left < own[n - 1].left);
        found.seen++;
        if (isTurned) found.turned.push(`${match[0]} in: ${text}`);
      }
    }
    return found;
  };
}

/** Asserts that these pieces of an element's text, which follow one another in it, are drawn in this order from the left. */
async function fromTheLeft(page, selector, ...pieces) {
  const lefts = await page.locator(selector).first().evaluate((within, wanted) => {
    const { text, places } = window.drawn(within);
    return wanted.map((piece) => places[text.indexOf(piece)].left);
  }, pieces);
  assert.deepEqual(lefts, lefts.toSorted((a, b) => a - b), `${selector}: ${pieces}`);
}

const measured = { before: measure, viewport: { width: 1600, height: 900 } };

test("a Hebrew lesson runs right to left in an English player, around grids, code and pairs that do not", () =>
  withPage("lesson hebrew.toml", "", async ({ page, click }) => {
    assert.equal(await page.getAttribute("html", "lang"), "he");
    await fromTheLeft(page, "h1", "התא", "4×4", "הריבועים");
    await fromTheLeft(page, "#above", "נמצא", "(2", "2, 1", "1)", "התא");
    await fromTheLeft(page, "#above code", "row", "cube_index");
    await fromTheLeft(page, ".grid thead", "0", "3");
    await fromTheLeft(page, ".options", "בריבוע", "a)");
    await click("Hint");
    await fromTheLeft(page, "[data-part=reply]", "מתחיל", "cube_index", "Hint", ":");
    await click("בריבוע 1");
    await fromTheLeft(page, "[data-part=reply]", "אחר", "1, 2", "2)", "השורה", "Not", "yet", ".");
  }, measured));

for (const flag of ["", " --locale he"]) {
  test(`a teacher's numbers stand as they are written${flag}`, () =>
    withPage(`lesson order.toml${flag}`, "", async ({ page, press }) => {
      await fromTheLeft(page, "#above p", "9 % 4", "9 // 4", "קבוצות מלאות", "2 ק", "4. ", "מחלקים");
      await fromTheLeft(page, "#above p + p", "(5", "2×3", "across", "down");
      await fromTheLeft(page, "pre > :nth-child(2)", "top", "#", "5 % 3", "(3, 6)", "הפינה");
      await fromTheLeft(page, "pre > :nth-child(3)", "print", "שורה", "5 // 3", "עמודה", "5 % 3");
      const { seen, turned } = await page.evaluate(() => window.maths());
      assert.deepEqual([seen >= 9, turned], [true, []]);

      await press("PageDown");
      await page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ש", code: "KeyA", bubbles: true })));
      await page.keyboard.insertText("ורה");
      assert.equal(await page.inputValue("#line-0"), "שורה");
      await press("Enter");
      assert.equal(await page.textContent(".options button:has(.clash) .letter + span"), "שורה");
    }, measured));
}

/** Runs in the page: presses PageDown until the end, with a wrong answer to each question on the way. */
function playThrough() {
  const [all, find] = [{ seen: 0, turned: [] }, (selector) => document.querySelector(selector)];
  const look = () => {
    const { seen, turned } = window.maths();
    all.seen += seen;
    all.turned.push(...turned);
  };
  for (let frames = 0; frames < 400 && !find("[data-button=next]:disabled"); frames++) {
    look();
    for (const typed of find("#answer") ? [find(".formula") ? "i + j" : "1 2", "1 1 0", "3", "b"] : []) {
      for (const field of document.querySelectorAll("[data-line]")) {
        Object.assign(field, { value: typed }).dispatchEvent(new Event("input", { bubbles: true }));
      }
      find("#answer button")?.click();
      look();
    }
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  }
  return all;
}

for (const [line, least] of [["lesson", 500], ["lesson --lang java", 500], ["--size 4", 200], ["cell 3 4 --size 6", 20], ["try --row b --col j/0", 20]]) {
  test(`no sum is turned round in: ${line}`, () =>
    withPage(`${line} --locale he`, "", async ({ page }) => {
      const { seen, turned } = await page.evaluate(playThrough);
      assert.deepEqual(turned, []);
      assert.ok(seen >= least, `only ${seen} were measured`);
    }, measured));
}

test("nor on a key", () =>
  withPage("worksheet --size 6 --count 9 --answers --locale he", "", async ({ page }) => {
    const { seen, turned } = await page.evaluate(() => window.maths());
    assert.deepEqual([seen > 200, turned], [true, []]);
  }, measured));
