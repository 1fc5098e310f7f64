// Lessons: answering, progress, results and other scripts.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { resultsRow } from "./export.js";
import { browser, exported, open, withPage } from "./support.js";

after(() => browser.close());

const QUIZ = `format = 1
id = "quiz"
title = "Quiz"
[[slide]]
title = "One"
ask = { kind = "choice", prompt = "Pick", options = [{ text = "No", feedback = "Think again." }, { text = "Yes", right = true }] }
[[slide]]
title = "Two"
show = { view = "compare", steps = 1 }
ask = { kind = "cell", size = 9, cube = 5, i = 2, j = 1, hints = ["Find the corner."] }
[[slide]]
title = "Three"
ask = { kind = "formula", size = 9 }
[[slide]]
title = "Four"
ask = { kind = "value", expr = "11 // 4" }
`;
writeFileSync("quiz.toml", QUIZ);
writeFileSync("slow-start.toml", QUIZ.replace("[[slide]]", `${'[[slide]]\nsay = "Read on."\n'.repeat(3)}[[slide]]`));

test("a wrong option and then Enter reveals nothing", () =>
  withPage("lesson quiz.toml", "", async ({ page, sees, hears, press, click }) => {
    await click("a) No");
    await hears(/Not yet. Think again/);
    await press("Enter");
    await press("a", "Enter", "Enter", " ");
    assert.equal(await page.locator("[data-part=answer]").count(), 0);
    await click("b) Yes");
    await sees(/Right!/);
    await hears(/Right!/);
  }));

test("a cell is marked on the grid that was asked about, and can be clicked there", () =>
  withPage("lesson quiz.toml", "#2", async ({ page, sees, hears, press, click }) => {
    for (let again = 0; again < 2; again++) {
      await page.evaluate(() => document.querySelector("#said").replaceChildren());
      await press("2", " ", "1", "Enter");
      await hears(/Not yet/);
    }
    const [four, nine] = [/4×4/, /9×9/].map((name) => page.getByRole("table", { name }));
    assert.deepEqual([await four.locator(".clash, [data-answer]").count(), await nine.locator(".clash").count()], [0, 1]);
    await click("Hint");
    await sees(/Find the corner/);
    await nine.locator("tbody tr").nth(5).locator("td").nth(7).click();
    await sees(/Right! The answer is \(5, 7\)/);
  }));

test("typing at a question starts its formula, and exploring comes back to it", () =>
  withPage("lesson quiz.toml", "#3", async ({ page, sees, press, type, click }) => {
    await type("cube_index // 3 + i");
    await click("Explore");
    await sees(/without its formula/);
    await click("Bigger");
    await sees(/16×16/);
    await press("Escape");
    assert.equal(await page.getByLabel("row =").inputValue(), "cube_index // 3 + i");
    await page.getByLabel("col =").fill("3 * (cube_index % 3) + j");
    await click("Check");
    await sees(/slide 3 of 4[^]*Wrong on 9×9/);
    await page.getByLabel("row =").fill("3 * (cube_index // 3) + i");
    await press("Enter");
    await sees(/Right!/);
  }));

test("progress outlasts the tab and the export, merges across tabs, and is handed in", () =>
  withPage("lesson quiz.toml", "", async (first) => {
    const address = first.page.url().split("#")[0];
    const second = await open(first.context, `${address}#4`);
    await first.press("a", "Enter", "b", "Enter");
    await second.press("2", "Enter");
    await first.page.waitForFunction(() => localStorage.getItem("sudoku-explain.progress").includes("right-first-time"));
    await first.press("ArrowRight");
    await second.page.close();
    await first.page.close();

    writeFileSync("newer.toml", QUIZ.replace("[[slide]]", '[[slide]]\nsay = "A new first slide."\n[[slide]]'));
    const { page, sees, click, ready } = await open(first.context, exported("lesson newer.toml"));
    await sees(/Two[^]*slide 3 of 5/);
    await click("Save my results");
    await page.getByLabel("Your name").fill("נועה Levi");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    assert.match(download.suggestedFilename(), /Levi - sudoku results\.json$/);
    assert.ok((await page.innerText("#saved")).includes(`"${download.suggestedFilename()}"`));
    await download.saveAs("noa.json");
    assert.equal(resultsRow("noa.json"), "נועה Levi,noa.json,2,1,2,4,right-later,,,right-first-time");

    await page.getByText("somebody else").click();
    await Promise.all([page.waitForEvent("load"), click("Start again")]);
    await ready();
    await sees(/slide 1 of 5/);
  }));

test("a double click or a held key gives up no question, and quick clicks still go on", () =>
  withPage("lesson slow-start.toml", "", async ({ page, sees }) => {
    const main = page.locator(".moves > :last-child");
    await main.click({ clickCount: 6 });
    await sees(/Type a letter/);
    await page.keyboard.press("b");
    await main.dblclick();
    await sees(/Right!/);
    for (let held = 0; held < 6; held++) await page.keyboard.down("PageDown");
    await sees(/Two[^]*Type the row/);
  }));

test("the room's next formula replaces a wrong one", () =>
  withPage("lesson quiz.toml --present", "#3", async ({ sees, type }) => {
    await type("i\nj\n");
    await sees(/Wrong on 9×9/);
    await type("3*(b//3)+i\n3*(b%3)+j\n");
    await sees(/Right!/);
  }));

test("the contents show the progress", () =>
  withPage("lesson", "", async ({ page, sees, press, click }) => {
    await click("Start small");
    await press("2", "g");
    assert.match(page.url(), /#2\/2$/);
    await click("Contents");
    await sees(/Start small[^]*at slide 2 of \d+[^]*Two tools/);
  }));

test("blocked storage costs one notice", () => {
  const before = () =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  const use = async ({ page, sees, press }) => {
    await sees(/will not keep your progress/);
    await press("b", "Enter");
    await sees(/Right!/);
    await press("ArrowRight");
    assert.doesNotMatch(await page.innerText("#slide"), /will not keep/);
  };
  return withPage("lesson quiz.toml", "", use, { before });
});

test("a lesson's text stays text", () =>
  withPage("lesson hostile.toml", "", async ({ sees, press }) => {
    await press("b", "Enter");
    await sees(/<img src=x[^]*<\/script><b id=pwned>/);
  }));
