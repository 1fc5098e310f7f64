// The pages that step through a view, and what every page promises.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { browser, withPage } from "./support.js";

after(() => browser.close());

test("the walk steps by key, button, slider and address", () =>
  withPage("--size 9", "#53", async ({ page, ready, sees, hears, press, click }) => {
    await sees(/\(5, 2, 1\)\s->\s\(5, 7\)/);
    assert.equal(await page.innerText("td.now"), "57");
    await press("ArrowRight", "PageDown", "ArrowLeft");
    assert.match(page.url(), /#54$/);
    await hears(/step 54 of 81[^]*(5, 8|row 5, column 8)/);
    await click("Back");
    await press("z", "m", " ", " ");
    await page.reload();
    await ready();
    await sees(/step 53 of 81[^]*cube_row = 1/);
    assert.deepEqual(await page.locator("[aria-pressed=true]").allInnerTexts(), ["Zoom", "Other method"]);
    await click("Bigger");
    await sees(/16×16/);
    await page.getByLabel("Size of the board").selectOption("6");
    await sees(/6×6/);
    await click("Zoom");
    await page.locator("#slider").fill("10");
    await sees(/step 10 of 36/);
    await page.evaluate(() => (location.hash = "7"));
    await page.getByText("step 7 of 81").first().waitFor();
    await page.evaluate(() => (location.hash = "99999999999999999999.x,0x0,box999,%"));
    await page.getByText("step 1 of 81").first().waitFor();
  }));

test("controls keep their places, and are disabled where they would do nothing", () =>
  withPage("", "", async ({ page, sees, press }) => {
    const places = () => page.locator("footer :is(button, select)").evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
    const disabled = () => page.locator("footer button:disabled").evaluateAll((all) => all.map((it) => it.dataset.button));
    await sees(/how does it find the cells/);
    assert.deepEqual(await disabled(), ["smaller", "back"]);
    const before = await places();
    for (const key of ["ArrowRight", "z", "m", "+", "p", "End"]) {
      await press(key);
      assert.deepEqual(await places(), before, key);
    }
    assert.deepEqual(await disabled(), ["zoom", "next"]);
  }));

test("the address follows Play, and catches up after the browser refuses it", async () => {
  await withPage("--size 9 --play --speed 20", "", async ({ page }) => {
    await page.waitForURL(/#[1-7]\d$/);
    const [address, place] = await page.evaluate(() => [location.hash, document.querySelector("#place").textContent]);
    assert.ok(Math.abs(Number(address.slice(1)) - Number(place.match(/step (\d+)/)[1])) <= 6, `${address} at ${place}`);
  });
  const before = () => {
    history.replaceState = () => {
      throw new DOMException("too often", "SecurityError");
    };
  };
  const refused = async ({ page, sees, press }) => {
    await press("ArrowRight", "ArrowRight");
    await sees(/step 3 of 81/);
    await page.evaluate(() => delete history.replaceState);
    await page.waitForURL(/#3$/);
  };
  await withPage("--size 9", "", refused, { before });
});

test("keys work in other scripts, and with Option or AltGr", () =>
  withPage("--size 9", "#5", async ({ page, sees }) => {
    const press = (init) => page.evaluate((it) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...it, bubbles: true, cancelable: true })), init);
    await press({ key: "ך", code: "KeyL" });
    await press({ key: "ส", code: "KeyL" });
    await sees(/step 7 of 81/);
    await press({ key: "+", code: "Digit1", altKey: true });
    await sees(/16×16/);
    await press({ key: "-", code: "Digit6", altKey: true, ctrlKey: true });
    await sees(/9×9/);
    for (const browsers of [{ key: "+", ctrlKey: true }, { key: "ArrowLeft", altKey: true }, { key: "p", metaKey: true }]) {
      assert.equal(await press(browsers), true, "left to the browser");
    }
  }));

test("printing prints the size on screen", () =>
  withPage("--size 4", "", async ({ page, press }) => {
    await press("6", "s");
    await page.pdf();
    await page.emulateMedia({ media: "print" });
    assert.match(await page.innerText("#paper h2"), /6×6/);
    assert.equal(await page.isVisible("#player"), false);
  }));

test("without scripts or WebAssembly, a page shows the handout and says why", async () => {
  const says = (why) => async ({ page }) => assert.match(await page.innerText("#handout"), new RegExp(`${why} is off[^]*Slide 1`));
  await withPage("lesson 2", "", says("JavaScript"), { javaScriptEnabled: false });
  await withPage("lesson 2", "", says("WebAssembly"), { before: () => delete globalThis.WebAssembly });
});

test("try is an editor, which judges as it is typed in", () =>
  withPage("try --size 9", "", async ({ page, ready, sees, hears, press, type, click }) => {
    await type("cube_index // 3 + i");
    await press("Enter");
    await type("3 * (cube_index % 3) + j");
    await sees(/Wrong on 9×9/);
    await press("ArrowUp", "Home");
    await type("3 * (");
    await press("End", ...Array(4).fill("ArrowLeft"));
    await type(")");
    assert.equal(await page.getByLabel("row =").inputValue(), "3 * (cube_index // 3) + i");
    await hears(/Correct/);
    await click("Step through");
    await press("ArrowRight");
    await page.reload();
    await ready();
    await sees(/step 2 of 81/);
    await click("Edit formula");
    assert.equal(await page.getByLabel("col =").inputValue(), "3 * (cube_index % 3) + j");
  }));

test("every other view plays to its end", async () => {
  writeFileSync("mine.py", "def solved(board):\n    return all(len({board[b // 3 + i][b % 3 + j] for i in range(3) for j in range(3)}) == 9 for b in range(9))\n");
  const lines = ["compare", "cell 5 7", "try --row i --col j", "try --box r//3*3+c//3", "check --example latin --steps", "watch mine.py", "grade mine.py --steps"];
  for (const line of lines) {
    await withPage(line, "", async ({ page, press }) => {
      const first = await page.innerText("#slide");
      await press("ArrowRight");
      assert.notEqual(await page.innerText("#slide"), first, line);
      await press("End");
      assert.ok(await page.isDisabled("[data-button=next]"), line);
    });
  }
});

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

/** The middles of the arrowheads along the top, and of the columns' numbers. */
const acrossOf = (page) =>
  page.evaluate(() => {
    const middle = (it) => it.getBoundingClientRect().left + it.getBoundingClientRect().width / 2;
    const [heads, numbers] = [".across .head", "thead th"].map((kind) => [...document.querySelectorAll(`#slide ${kind}`)]);
    const nearest = (head) => numbers.reduce((a, b) => (Math.abs(middle(a) - middle(head)) < Math.abs(middle(b) - middle(head)) ? a : b));
    return heads.map((head) => Number(nearest(head).textContent));
  });

test("the grid is the largest thing, and its arrows end over the right columns", async () => {
  for (const [width, height, least] of [[1280, 800, 450], [1920, 1080, 540], [390, 844, 280]]) {
    for (const [address, columns] of [["#8", [2, 3]], ["#8.2", [2, 4]], ["#53,3x3", [3, 6, 7]]]) {
      const look = async ({ page }) => {
        assert.deepEqual(await acrossOf(page), columns, `${address} at ${width}`);
        const grid = await page.locator("#slide .grid").boundingBox();
        assert.ok(grid.width >= least && grid.x + grid.width <= width, `${address} is ${grid.width} wide at ${width}`);
      };
      await withPage("", address, look, { viewport: { width, height }, reducedMotion: "reduce" });
    }
  }
});

test("the whole story fits a laptop's window, and its question takes any typing", () =>
  withPage("", "", async ({ page, sees, press, type }) => {
    for (let frame = 0; frame < 34; frame++) {
      assert.equal(await page.locator("#slide").evaluate((slide) => slide.scrollHeight - slide.clientHeight), 0, `frame ${frame}`);
      if (await page.isVisible("#answer")) {
        await type("row 2, col 2");
        await press("Enter");
        await sees(/Right! You said \(2, 2\)/);
      } else await press("ArrowRight");
    }
    await sees(/On any board/);
  }, { viewport: { width: 1280, height: 800 } }));

test("the jump moves, unless reduced motion is asked for", async () => {
  for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
    const step = async ({ page }) => {
      const moving = await page.evaluate(() => {
        document.body.getBoundingClientRect();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
        return document.querySelector("#slide .across .jump").getAnimations().length;
      });
      assert.equal(moving > 0, moves);
    };
    await withPage("", "#4", step, { reducedMotion });
  }
});

test("the walk says what it teaches, takes a prediction, and leads on", () =>
  withPage("", "#8.2", async ({ page, ready, sees, hears, press, click }) => {
    await press("ArrowRight");
    await hears(/what is left over/);
    await press("1", "2", "g", "ArrowRight");
    await page.click("td[data-answer='2 3']");
    await hears(/You said \(2, 3\), but it is \(2, 2\)/);
    await press("End", "f");
    assert.equal(await page.getByLabel("col =").inputValue(), "3 * (cube_index % 3) + j");
    await click("The walk");
    await click("Course");
    await click("Start small");
    await press("ArrowRight");
    await page.reload();
    await ready();
    await sees(/Start small · Addresses/);
    await click("The walk");
    await sees(/On any board/);
  }));
