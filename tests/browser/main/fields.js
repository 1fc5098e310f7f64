// A field keeps its focus, its caret and its text, whatever is redrawn around it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { withTab } from "./tab.js";

const times = (count, key) => Array(count).fill(key);

/** Types in the middle of a line, and looks after each key. `<` is Backspace. */
async function mend(tab, keys) {
  const expected = await tab.lines();
  const line = expected.findIndex((text) => text.includes("|"));
  assert.notEqual(line, -1, "no field has the focus");
  for (const key of keys) {
    await tab.press(key === "<" ? "Backspace" : key);
    expected[line] = key === "<" ? expected[line].replace(/.\|/, "|") : expected[line].replace("|", `${key}|`);
    assert.deepEqual(await tab.lines(), expected, `after ${key}`);
  }
}

test("the editor's caret stays while the board changes size", () =>
  withTab("try", `#${encodeURI("k*(b//k)+i\nb%k+j")}`, async (tab) => {
    await tab.press("Home");
    assert.deepEqual(await tab.lines(), ["k*(b//k)+i", "|b%k+j"]);
    await mend(tab, "k*(");
    await tab.press(...times(3, "ArrowRight"));
    await mend(tab, ")");
    await tab.sees(/Correct/);
    await mend(tab, "<<2)<<k)");
    await tab.sees(/Correct/);
  }));

test("Tab and the arrows go between the lines, and overwrite nothing", () =>
  withTab("try", "", async (tab) => {
    await tab.type("b//k+i");
    await tab.press("ArrowLeft", "ArrowLeft", "Tab");
    await tab.type("b%k+j");
    await tab.press("Home", "Shift+Tab");
    assert.deepEqual(await tab.lines(), ["b//k|+i", "b%k+j"]);
    await mend(tab, "*k");
    for (const key of ["Tab", "ArrowDown"]) {
      await tab.press(key);
      assert.deepEqual(await tab.lines(), ["b//k*k+i", "|b%k+j"], key);
      await tab.press("ArrowUp");
      assert.deepEqual(await tab.lines(), ["b//k*k|+i", "b%k+j"], key);
    }
  }));

test("the presenter's editor is mended in the middle of a line", () =>
  withTab("lesson quiz.toml --present", "#2", async (tab) => {
    await tab.press("PageDown", "e", "f", "Home", ...times(4, "ArrowRight"));
    assert.equal((await tab.lines())[0], "3 * |(cube_index // 3) + i");
    await mend(tab, "<<<<2*");
    await tab.sees(/Wrong on 9×9/);
  }));

for (const [who, line, viewport] of [["a learner on a phone", "lesson quiz.toml", { width: 390, height: 844 }], ["a presenter", "lesson quiz.toml --present"]]) {
  test(`${who} fixes a formula in the middle of its lines`, () =>
    withTab(line, "#4", async (tab) => {
      await tab.press(...times(4, "ArrowLeft"));
      assert.deepEqual(await tab.lines(), ["cube_index // 3| + i", "cube_index % 3 + j"]);
      await mend(tab, ")*3");
      await tab.press("Home");
      await mend(tab, "(");
      await tab.press("Enter", "Enter");
      await tab.sees(/Wrong on 9×9/);
      await tab.press("End", ...times(4, "ArrowLeft"));
      await mend(tab, ")*3");
      await tab.press("Home");
      await mend(tab, "(");
      await tab.press("Enter");
      await tab.sees(/Right!/);
    }, viewport));
}

test("typing goes on at the caret after a click on Hint", () =>
  withTab("lesson quiz.toml", "#2", async (tab) => {
    await tab.type("13");
    await tab.press("ArrowLeft");
    await tab.click("Hint");
    await tab.type("2");
    assert.deepEqual(await tab.lines(), ["12|3"]);
  }));
