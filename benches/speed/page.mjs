// The rows for pages. Run by linux.rs in a scratch folder, with the binary's path in EXPLAIN.
import { statSync } from "node:fs";
import { browser, withPage } from "../../tests/browser/support.js";

const FRAME = 1000 / 60;
const FORMULA = [..."k*(cube_index//k)+i", "Enter", ..."k*(cube_index%k)+j"];

/** Runs in the page: waits until a frame has been painted. */
function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @type {[string, string, string[]][]} */
const RUNS = [
  ["the 9×9 walk", "--size 9", Array(81).fill("ArrowRight")],
  ["the 36×36 walk", "--size 36", Array(81).fill("ArrowRight")],
  ["the course", "lesson", Array(120).fill("PageDown")],
  ["the course, fitted to a projector", "lesson --present", Array(75).fill("PageDown")],
  ["a formula being typed", "try", [...FORMULA, ...Array(20).fill(["Backspace", "i", "Backspace", "j"]).flat()]],
];
for (const [name, line, keys] of RUNS) {
  await withPage(line, "", async ({ page, context }) => {
    // The page's own thread is timed, because the clock would count the wait for the next frame.
    const session = await context.newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async () => (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration").value * 1000;
    const times = [];
    for (const key of keys) {
      const start = await busy();
      await page.keyboard.press(key);
      await page.evaluate(painted);
      times.push((await busy()) - start);
    }
    times.sort((a, b) => a - b);
    const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(times.length * share)]);
    const ours = `${median.toFixed(1)} ms; 95% within ${slow.toFixed(1)} ms`;
    console.log(`| A key in a page: ${name} | ${ours} | a frame at 60 Hz, 16.7 ms | ${(median / FRAME).toFixed(2)}× the time |`);
    if (["--size 9", "lesson"].includes(line)) console.log(`| The same: the file | ${(statSync("page.html").size / 1e6).toFixed(2)} MB | | |`);
  });
}
await browser.close();
