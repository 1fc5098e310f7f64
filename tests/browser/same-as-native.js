// Run by src/web/tests.rs, which leaves a page, and the frame that each key drew in the native engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { browser, open } from "./support.js";

try {
  for (const file of process.argv.slice(2)) {
    // Tall enough that ArrowDown has nothing to scroll, and so reaches the engine.
    const context = await browser.newContext({ viewport: { width: 1600, height: 3000 } });
    const { page, press } = await open(context, pathToFileURL(`${file}.html`).href);
    for (const [n, [key, html]] of JSON.parse(readFileSync(`${file}.json`, "utf8")).entries()) {
      await press(key);
      const [drawn, native] = await page.evaluate((expected) => {
        const spelled = (node) =>
          node instanceof Element
            ? [node.tagName, [...node.attributes].filter((it) => it.name !== "tabindex").map((it) => `${it.name}=${it.value}`).sort(), ...[...node.childNodes].map(spelled)]
            : node.data;
        const parsed = Object.assign(document.createElement("div"), { innerHTML: expected });
        return [document.querySelector("#player"), parsed].map((it) => JSON.stringify([...it.children].map(spelled)));
      }, html);
      if (drawn !== native) assert.deepEqual(JSON.parse(drawn), JSON.parse(native), `${file}, key ${n}: ${key}`);
    }
  }
} finally {
  await browser.close();
}
