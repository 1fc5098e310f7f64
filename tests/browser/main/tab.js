// The main tests run in the browser that TEST_BROWSER names: chromium or firefox.
// Puppeteer drives them, because Playwright needs a Firefox of its own.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import puppeteer from "puppeteer-core";
import { exported, installed } from "../export.js";

export const DOWNLOADS = resolve("downloads");
const PROJECTOR = { width: 1280, height: 720 };

/** @type {Record<string, () => import("puppeteer-core").LaunchOptions>} */
const BROWSERS = {
  chromium: () => ({
    executablePath: installed("chromium"),
    args: ["--no-sandbox"],
    downloadBehavior: { policy: "allow", downloadPath: DOWNLOADS },
  }),
  firefox: () => ({
    browser: "firefox",
    executablePath: installed("firefox-esr", "firefox"),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": DOWNLOADS, "browser.download.alwaysOpenPanel": false },
  }),
};
export const browser = await puppeteer.launch({ ...BROWSERS[process.env.TEST_BROWSER ?? "chromium"](), timeout: 120_000 });

/**
 * Waits for what a page does in its own time. It draws at once for a key or a click, so those need no wait.
 * @param {() => unknown} isSo
 */
export async function until(isSo) {
  for (const end = Date.now() + 30_000; !(await isSo()); await new Promise((wake) => setTimeout(wake, 50))) {
    assert.ok(Date.now() < end, `never so: ${isSo}`);
  }
}

/** A page, as a user meets it. */
export class Tab {
  /**
   * @param {import("puppeteer-core").Page} page
   * @param {import("puppeteer-core").Frame} frame Where the player is, if another site holds it.
   */
  constructor(page, frame = page.mainFrame()) {
    this.page = page;
    this.frame = frame;
  }

  /** @param {string} address */
  static async open(address, viewport = PROJECTOR) {
    const tab = new Tab(await browser.newPage());
    await tab.page.setViewport(viewport);
    await tab.page.goto(address);
    return tab;
  }

  async ready() {
    await until(() => this.frame.evaluate(() => document.querySelector("#slide, body:not(.playing) #why") !== null));
    assert.equal(await this.frame.evaluate(() => document.body.className === "" && document.querySelector("#why").textContent), false);
    return this;
  }

  async reload() {
    // The address may lag behind the keys.
    await until(() => this.frame.evaluate("readAddress() === addressBar.wanted"));
    await this.page.reload();
    await this.ready();
  }

  /** @param {string[]} keys Such as `Enter` or `Shift+Tab`. */
  async press(...keys) {
    for (const key of keys) {
      const [, held, pressed] = key.match(/^(?:(\w+)\+)?(.+)$/);
      if (held) await this.page.keyboard.down(held);
      await this.page.keyboard.press(pressed);
      if (held) await this.page.keyboard.up(held);
    }
  }

  /** @param {string} text A line break in it is Enter. */
  type(text) {
    return this.press(...[...text].map((letter) => (letter === "\n" ? "Enter" : letter)));
  }

  /**
   * Clicks the first button on screen whose label has these words.
   * @param {string} words
   */
  async click(words, within = "body") {
    const find = (wanted, scope) =>
      [...document.querySelectorAll(`${scope} :is(button, summary)`)].find((it) => it.checkVisibility() && it.textContent.includes(wanted));
    const button = (await this.frame.evaluateHandle(find, words, within)).asElement();
    assert.ok(button, `no button says ${words}`);
    await button.click();
  }

  text(selector = "#slide") {
    return this.frame.evaluate((it) => document.querySelector(it).innerText, selector);
  }

  /** @param {RegExp} pattern */
  async sees(pattern, selector = "#slide") {
    assert.match(await this.text(selector), pattern);
  }

  /** @param {RegExp} pattern */
  async seesNo(pattern, selector = "#slide") {
    assert.doesNotMatch(await this.text(selector), pattern);
  }

  /** @param {RegExp} pattern */
  waitsFor(pattern, selector = "#slide") {
    return until(async () => pattern.test(await this.text(selector)));
  }

  /** What the fields hold. The one with the focus shows its caret as `|`, or its selection in `[]`. */
  lines() {
    return this.frame.evaluate(() =>
      [...document.querySelectorAll("[data-line]")].map((field) => {
        const { value, selectionStart: start, selectionEnd: end } = field;
        if (field !== document.activeElement) return value;
        return value.slice(0, start) + (start === end ? "|" : `[${value.slice(start, end)}]`) + value.slice(end);
      }),
    );
  }

  /** The outcomes that the browser has kept for the only lesson, by question. */
  stored() {
    return this.frame.evaluate(() => Object.values(JSON.parse(localStorage.getItem("sudoku-explain.progress")).lessons)[0].answers);
  }
}

/**
 * Exports a page and runs `use` on it, with no progress kept.
 * @param {string} line
 * @param {string} hash
 * @param {(tab: Tab) => Promise<void>} use
 */
export async function withTab(line, hash, use, viewport = PROJECTOR) {
  const tab = await Tab.open(exported(line) + hash, viewport);
  const errors = [];
  tab.page.on("pageerror", (error) => errors.push(error.message));
  try {
    await use(await tab.ready());
    assert.deepEqual(errors, []);
  } finally {
    await tab.page.evaluate(() => localStorage.clear());
    await tab.page.close();
  }
}
