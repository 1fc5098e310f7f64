import assert from "node:assert/strict";
import { exported } from "../export.js";
import { Tab, until } from "../main/tab.js";

export const RIGHT = `def good(unit):
    return sorted(unit) == list(range(1, 10))

def is_valid(board):
    for n in range(9):
        if not good(board[n]):
            return False
        if not good([board[r][n] for r in range(9)]):
            return False
    for b in range(9):
        cube = []
        for i in range(3):
            for j in range(3):
                row = 3 * (b // 3) + i
                col = 3 * (b % 3) + j
                cube.append(board[row][col])
        if not good(cube):
            return False
    return True
`;
const LAPTOP = { width: 1366, height: 650 };

/** The homework page, as a student meets it. */
export class Desk extends Tab {
  /** Requests and uncaught errors. */
  trouble = [];

  static async open(address) {
    const desk = new Desk((await Tab.open("about:blank", LAPTOP)).page);
    desk.page.on("pageerror", (error) => desk.trouble.push(error.message));
    desk.page.on("request", (request) => /^(https?|wss?):/.test(request.url()) && desk.trouble.push(request.url()));
    await desk.page.goto(address);
    return desk;
  }

  /** With its caret as `|`, or its selection in `[]`. */
  editor() {
    return this.page.$eval("#code", ({ value, selectionStart: start, selectionEnd: end }) =>
      value.slice(0, start) + (start === end ? "|" : `[${value.slice(start, end)}]`) + value.slice(end),
    );
  }

  code() {
    return this.page.$eval("#code", ({ value }) => value);
  }

  paste(text) {
    return this.page.$eval(
      "#code",
      (code, pasted) => {
        code.focus();
        code.select();
        document.execCommand(pasted ? "insertText" : "delete", false, pasted);
      },
      text,
    );
  }

  async finish() {
    for (let waits = 0; waits < 3 && (await this.page.$eval("#stop", (stop) => !stop.hidden)); waits++) {
      await until(() => this.page.$eval("#stop", (stop) => stop.hidden)).catch(() => {});
    }
    assert.deepEqual(this.trouble, []);
  }

  /** Gives the report. */
  async test(text) {
    await this.paste(text);
    await this.page.click("#test");
    await this.finish();
    return this.text("#findings");
  }

  /** Each as its line, and any error. */
  marks() {
    return this.page.$$eval("#marks > div", (all) => all.map((it) => `${it.style.getPropertyValue("--line-number")} ${it.textContent}`.trim()));
  }
}

let shared;

/** The usual page, in front, with whatever the last test left in it. */
export async function usualDesk() {
  shared ??= await Desk.open(exported("homework", "homework.html"));
  await shared.page.bringToFront();
  return shared;
}
