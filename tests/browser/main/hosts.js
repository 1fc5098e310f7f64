// Pages that a school's site holds in a sandbox, or serves under a policy of its own.
import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { exported, resultsRow } from "../export.js";
import { DOWNLOADS, Tab, until, withTab } from "./tab.js";

/**
 * Serves the quiz inside a page of the site's, which has a box to paste into.
 * @param {{sandbox?: string, policy?: string}} limits
 * @param {(tab: Tab) => Promise<void>} use
 */
async function withHost({ sandbox, policy }, use) {
  exported("lesson quiz.toml");
  const holder = `<!DOCTYPE html><iframe src="/quiz" width="1000" height="600" ${sandbox === undefined ? "" : `sandbox="${sandbox}"`}></iframe><textarea></textarea>`;
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", "text/html");
    if (url === "/quiz" && policy) response.setHeader("Content-Security-Policy", policy);
    response.end(url === "/quiz" ? readFileSync("page.html") : holder);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const { page } = await Tab.open(`http://127.0.0.1:${server.address().port}/`);
  try {
    const quiz = () => page.frames().find((frame) => frame.url().includes("/quiz"));
    await until(quiz);
    await use(new Tab(page, quiz()));
  } finally {
    await page.close();
    server.closeAllConnections();
    server.close();
  }
}

for (const [what, limits] of [
  ["JavaScript", { sandbox: "" }],
  ["JavaScript", { policy: "script-src 'self'" }],
  ["WebAssembly", { policy: "script-src 'unsafe-inline'" }],
]) {
  test(`the handout says to download the file, under ${JSON.stringify(limits)}`, () =>
    withHost(limits, async (tab) => {
      await tab.waitsFor(new RegExp(`${what} is off here[^]*download this file[^]*Pick`), "#handout");
      assert.ok(await tab.frame.evaluate(() => document.querySelector("#why").checkVisibility()));
    }));
}

test("with no forms, storage or downloads, answers are checked and results are copied", () =>
  withHost({ sandbox: "allow-scripts" }, async (tab) => {
    await tab.ready();
    await tab.sees(/will not keep your progress/);
    await tab.click("Yes");
    await tab.click("Next");
    await tab.type("2");
    await tab.click("Check", "#answer");
    await tab.sees(/Right!/);
    await tab.click("Save my results");
    await tab.type("Sand Box\n");
    await tab.sees(/^If .* is now in your downloads.* press Copy as text/, "#saved");
    await tab.click("Copy as text");
    await tab.sees(/^Copied/, "#saved");
    await tab.click("Close");
    assert.equal(await tab.frame.evaluate(() => document.querySelector("#save").open), false);

    await tab.page.focus("textarea");
    await tab.press("Control+v");
    const pasted = () => tab.page.evaluate(() => document.querySelector("textarea").value);
    await until(pasted);
    writeFileSync("pasted.txt", `Here are mine:\n${await pasted()}\nThanks`);
    assert.equal(resultsRow("pasted.txt"), "Sand Box,pasted.txt,2,2,2,4,right-first-time,right-first-time,,");
  }));

test("opened from disk, results download under the name shown", () =>
  withTab("lesson quiz.toml", "", async (tab) => {
    await tab.type("a\n");
    await tab.click("Save my results");
    await tab.type("On Disk\n");
    const [, name] = (await tab.text("#saved")).match(/"(.*)"/);
    const file = `${DOWNLOADS}/${name}`;
    await until(() => existsSync(file) && readFileSync(file, "utf8").endsWith("\n}"));
    assert.match(resultsRow(file), /^On Disk,.*,0,0,1,4,missed,,,$/);
  }));
