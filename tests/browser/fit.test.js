// Every slide on a projector, a phone and a small laptop, and what a screen reader is given.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { browser, withPage } from "./support.js";

after(() => browser.close());

/** The last is the one before it, zoomed to 200%. */
const SMALL = [{ width: 375, height: 667 }, { width: 1366, height: 650 }, { width: 683, height: 325 }];

/** Runs in the page: goes through the whole course, trying wrong answers, and lists what is amiss. */
function tour(isProjector) {
  const [faults, find] = [[], (selector) => document.querySelector(selector)];
  const press = (...keys) => keys.forEach((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })));
  const look = (moment) => {
    const [slide, footer] = [find("#slide"), find("footer")];
    const fault = (what, is) => is && faults.push(`${find("h1").textContent}, ${moment}: ${what}`);
    const [view, reply] = [slide, find("[data-part=reply], [data-part=answer]")].map((it) => it?.getBoundingClientRect());
    fault("scrolls sideways", slide.scrollWidth > slide.clientWidth || footer.scrollWidth > innerWidth);
    fault("cuts a formula", moment === "new" && [...slide.querySelectorAll(".field")].some((it) => it.scrollWidth > it.clientWidth));
    fault("is under the controls", view.bottom > footer.getBoundingClientRect().top + 0.5);
    if (isProjector) {
      fault("scrolls", [slide, ...slide.querySelectorAll(".scroll")].some((it) => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth));
      fault("has small text", [...slide.querySelectorAll("[data-part] > p")].some((it) => parseFloat(getComputedStyle(it).fontSize) < innerHeight / 28));
      const sizeOf = (part, pseudo) => parseFloat(getComputedStyle(part, pseudo).fontSize);
      fault("has small box names", [...slide.querySelectorAll("[data-box]")].some((it) => sizeOf(it, "::before") < sizeOf(it)));
    } else {
      fault("has a small button", [...document.querySelectorAll("#player button")].some((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44));
      const [form, sentence] = [find("#answer"), find("[data-part=sentence]")];
      const isOut = (part) => part.getBoundingClientRect().top < view.top - 1 || part.getBoundingClientRect().bottom > view.bottom + 1;
      const hasCome = ["new", "step"].includes(moment);
      fault("starts part way down", moment === "new" && slide.scrollTop > 0 && !form && !sentence);
      fault("hides the question", hasCome && form && isOut(find(":has(+ [data-part=options])") ?? form));
      fault("hides the sentence", hasCome && !form && sentence && isOut(sentence));
      const isHidden = reply && (reply.top < view.top - 1 || reply.bottom > view.bottom + 1 && reply.height < view.height - 40);
      fault("hides the reply", !hasCome && isHidden);
    }
  };
  let seen = 0;
  for (let lesson = 0; find(`[data-lesson="${lesson}"]`); lesson++) {
    look("step");
    find(`[data-lesson="${lesson}"]`).click();
    for (let slide = 1, slides = Number(find("#slider").max); slide <= slides; slide++, seen++) {
      Object.assign(find("#slider"), { value: slide }).dispatchEvent(new Event("input", { bubbles: true }));
      look("new");
      while (/^\D+(\d+)\D+(?!\1 )\d+ ·/.test(find("#place").textContent)) (press("PageDown"), look("step"));
      if (!find("#answer")) continue;
      if (!find("[data-button=hint]").disabled) (find("[data-button=hint]").click(), look("hint"));
      const tries = find(".formula") ? ["i + j"] : find(".options") ? ["a", "b", "c"] : ["1 2", "1 1 0", "7"];
      for (const typed of tries) {
        for (const field of document.querySelectorAll("[data-line]")) {
          Object.assign(field, { value: typed }).dispatchEvent(new Event("input", { bubbles: true }));
        }
        find("#answer button")?.click();
        look(`after ${typed}`);
      }
      if (find("#answer")) (press("PageDown"), look("answer"));
    }
    find("[data-button=contents]").click();
  }
  return { faults, seen };
}

const PROJECTORS = [{ width: 1024, height: 768 }, { width: 1920, height: 1080 }];
const WINDOWS = [...[...PROJECTORS, ...SMALL].map((it) => [it, ""]), [PROJECTORS[0], " --locale he"], [SMALL[0], " --locale he"]];

for (const [viewport, flags] of WINDOWS) {
  const isProjector = !SMALL.includes(viewport);
  test(`the course fits ${viewport.width}×${viewport.height}${flags}`, () => {
    const use = async ({ page }) => {
      const { faults, seen } = await page.evaluate(tour, isProjector);
      assert.deepEqual(faults, []);
      assert.ok(seen > 50);
    };
    return withPage((isProjector ? "lesson --present" : "lesson") + flags, "", use, { viewport });
  });
}

test("the keys reach the walk's conclusion, and a wide grid follows the current cell", async () => {
  for (const viewport of SMALL) {
    const use = async ({ page, press }) => {
      const isWithin = (inner, outer) =>
        page.locator(inner).last().evaluate((it, selector) => {
          const [a, b] = [it, it.closest(selector)].map((each) => each.getBoundingClientRect());
          return a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
        }, outer);
      await press("End", ...Array(8).fill("ArrowDown"));
      assert.ok(await isWithin("#slide p", "#slide"));
      await press("Home", "3", "6", "s");
      for (const box of ["35", "5", "30"]) {
        await press(...box, "b");
        assert.ok(await isWithin("td.now", ".scroll"), box);
      }
    };
    await withPage("--size 4", "", use, { viewport });
  }
});

test("axe-core finds nothing", async () => {
  copyFileSync(new URL("hebrew.toml", import.meta.url), "hebrew.toml");
  const visits = [
    ["--size 9", "#53", ["z", "End", "?"]],
    ["try", "", ["i", "("]],
    ["check --example latin --steps", "", ["c"]],
    ["lesson", "", ["4", "Enter", "PageDown", "a", "Enter", "PageDown", "e"]],
    ["lesson 3 --present", "", ["PageDown", "PageDown", "PageDown"]],
    ["lesson hebrew.toml", "", ["a", "Enter"]],
    ["worksheet", "", []],
    ["lesson 4 --locale he", "#3", ["7", "Enter", "PageDown", "?"]],
  ];
  for (const [n, [line, hash, keys]] of visits.entries()) {
    const use = async ({ page, press, click }) => {
      await page.evaluate(axe.source);
      const check = async (after) => {
        const { violations } = await page.evaluate(() => globalThis.axe.run({ resultTypes: ["violations"] }));
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], `${line}, after ${after}`);
      };
      await check("opening");
      for (const key of keys) await press(key).then(() => check(key));
      if (line === "lesson") await click("Save my results").then(() => check("Save"));
    };
    await withPage(line, hash, use, { colorScheme: n % 2 ? "dark" : "light", viewport: SMALL[n % 3] });
  }
});
