// Run by tests/cli/pages.rs, in a scratch folder, with the binary's path in EXPLAIN.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking"] });
after(() => browser.close());

/** Exports a page and runs `use` on it. Any console message, dialog or request fails the test. */
async function withPage(args, hash, use, options = {}) {
  spawnSync(process.env.EXPLAIN, [...args.split(" "), "-o", "page.html"]);
  const address = pathToFileURL(resolve("page.html")).href;
  const page = await browser.newPage(options);
  const trouble = [];
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => (trouble.push("a dialog"), dialog.dismiss()));
  page.on("request", (request) => request.url() === address || trouble.push(request.url()));
  await page.goto(address + hash);
  const sees = async (pattern) => assert.match(await page.innerText("#player"), pattern);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await use({ page, sees, press });
  assert.deepEqual(trouble, []);
  await page.close();
}

test("the walk steps by key, button, slider and address", () =>
  withPage("--size 9", "#53", async ({ page, sees, press }) => {
    await sees(/\(5, 2, 1\) -> \(5, 7\)/);
    assert.equal(await page.innerText("#figures td.now"), "57");
    await press("ArrowRight", "PageDown", "ArrowLeft");
    assert.match(page.url(), /#54$/);
    await page.getByRole("button", { name: "Back" }).click();
    await press("z", " ", " ");
    await sees(/step 53 of 81[^]*= 3 \+ 2/);
    await page.reload();
    await press("z", "m");
    await sees(/step 53 of 81[^]*cube_row = 1/);
    await press("m", "ArrowDown");
    await sees(/box 6 · step 55/);
    await page.locator("#slider").fill("10");
    await sees(/step 10 of/);
    await press("8", "0", "g", "]", "]", "p");
    await page.getByText("summary").waitFor();
    await press("?", "Escape", "Home");
    await sees(/step 1 of/);
  }));

test("the 4×4 walk opens on its question, and an address is a step's number", async () => {
  await withPage("--size 4", "", async ({ page, sees, press }) => {
    await sees(/how do we find its cells/);
    await press("ArrowRight");
    assert.match(page.url(), /#1$/);
  });
  await withPage("--size 4", "#5", ({ sees }) => sees(/step 5 of 16/));
});

test("a cell is answered wrongly and rightly, by typing and by clicking", () =>
  withPage("lesson 5", "#10", async ({ page, sees, press }) => {
    await sees(/In box 5, which cell/);
    assert.doesNotMatch(await page.innerText("#player"), /5, 7|57/);
    await press("4", "8", "Enter");
    await sees(/Not yet[^]*i and j swapped/);
    assert.equal(await page.innerText("#figures td.clash"), "48");
    await press("x", "Enter");
    await sees(/Type the row and the column/);
    await page.getByRole("button", { name: "Hint" }).click();
    await sees(/Deal 5 into groups/);
    await page.locator("#figures tbody tr").nth(5).locator("td").nth(7).click();
    await sees(/The answer is \(5, 7\)[^]*Right!/);
    await press("ArrowLeft");
    await page.locator("#answer").fill("(5, 7)");
    await press("Enter");
    await sees(/Right!/);
    await press("PageDown");
    await sees(/on paper, then compare/);
    await page.getByRole("button", { name: "Show me" }).click();
    await sees(/row = k \* \(cube_index \/\/ k\) \+ i/);
  }));

test("values, boxes and choices", async () => {
  await withPage("lesson 3", "#3", async ({ sees, press }) => {
    await press("3", "Enter");
    await sees(/3 is 11 % 4, which uses what is left over/);
    await press("9", "Enter");
    await sees(/Have another go/);
    await press("2", "Enter");
    await sees(/Right!/);
  });
  await withPage("lesson 2", "#4", async ({ page, sees, press }) => {
    await page.getByRole("button", { name: "a)" }).click();
    await sees(/The row comes first/);
    await press("b");
    await sees(/Right!/);
    await press("ArrowDown", "ArrowDown", "ArrowDown", "3", "1", "0", "Enter");
    await sees(/The answer is box 3, i = 1, j = 0[^]*Right!/);
  });
});

test("the whole course fits a phone, with buttons big enough to touch", () =>
  withPage(
    "lesson",
    "",
    async ({ page, sees, press }) => {
      await page.getByRole("link", { name: "Hindsight" }).click();
      await page.getByText("A familiar pattern").first().waitFor();
      await press("Home");
      const frames = Number(await page.getAttribute("#slider", "max"));
      for (let frame = 1; frame <= frames; frame++) {
        const faults = await page.evaluate(() => [
          document.documentElement.scrollWidth > innerWidth,
          [...document.querySelectorAll("button")].some((b) => b.offsetHeight > 0 && b.offsetHeight < 44),
        ]);
        assert.deepEqual(faults, [false, false], `frame ${frame}`);
        await press("PageDown");
      }
      await sees(/Further[^]*slide 13 of 13/);
    },
    { viewport: { width: 360, height: 640 }, colorScheme: "dark" },
  ));

test("a lesson's text stays text, and Hebrew runs right to left", () =>
  withPage("lesson hostile.toml", "", async ({ page, sees, press }) => {
    await press("b");
    await sees(/<\/script><b id=pwned>/);
    const direction = (selector) => page.locator(selector).evaluate((node) => getComputedStyle(node).direction);
    assert.deepEqual([await direction("#above p"), await direction("#above code")], ["rtl", "ltr"]);
  }));

test("worksheets and keys print one to a page", async () => {
  for (const flags of ["--size 4", "--size 9", "--size 9 --answers", "--size 12 --answers", "--size 36 --answers"]) {
    await withPage(`worksheet --count 5 ${flags}`, "", async ({ page }) => {
      for (const format of ["A4", "Letter"]) {
        const pdf = (await page.pdf({ format })).toString("latin1");
        assert.equal(pdf.match(/\/Type \/Page\b/g).length, 5, `${flags} on ${format}`);
      }
    });
  }
});
