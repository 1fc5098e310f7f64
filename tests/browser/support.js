// What the tests that need Chromium share: those of layout, printing and accessibility.
import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { exported, installed } from "./export.js";

export { exported };
export const browser = await chromium.launch({ executablePath: installed("chromium"), args: ["--disable-background-networking"] });

/**
 * Opens a tab. Any console message, dialog or request is added to `trouble`.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} address
 * @param {string[]} trouble
 */
export async function open(context, address, trouble = []) {
  const page = await context.newPage();
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => (trouble.push("a dialog"), dialog.dismiss()));
  page.on("request", (request) => request.url().startsWith(address.split("#")[0]) || trouble.push(request.url()));
  const ready = () => page.locator("#player, #why, .sheet").filter({ visible: true }).first().waitFor();
  await page.goto(address);
  await ready();
  return {
    page,
    context,
    ready,
    sees: async (/** @type {RegExp} */ pattern) => assert.match(await page.innerText("#slide"), pattern),
    hears: async (/** @type {RegExp} */ pattern) => assert.match((await page.textContent("#said")) ?? "", pattern),
    click: (/** @type {string} */ name) => page.getByRole("button", { name }).first().click(),
    type: (/** @type {string} */ text) => page.keyboard.type(text),
    press: async (/** @type {string[]} */ ...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

/**
 * Exports a page and runs `use` on it, in a browser that has never seen it.
 * @param {string} line
 * @param {string} hash
 * @param {(tab: Awaited<ReturnType<typeof open>>) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & {before?: () => void}} options
 */
export async function withPage(line, hash, use, { before, ...options } = {}) {
  const context = await browser.newContext(options);
  if (before) await context.addInitScript(before);
  /** @type {string[]} */
  const trouble = [];
  try {
    await use(await open(context, exported(line) + hash, trouble));
    assert.deepEqual(trouble, []);
  } finally {
    await context.close();
  }
}
