// The tests run in a scratch folder, with the binary's path in EXPLAIN.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Writes a page, and returns its address.
 * @param {string} line
 */
export function exported(line, file = "page.html") {
  const ran = spawnSync(process.env.EXPLAIN ?? "", [...line.split(" ").filter(Boolean), "-o", file], { encoding: "utf8" });
  assert.ok(ran.status === 0 || ran.status === 1, ran.stderr);
  return pathToFileURL(resolve(file)).href;
}

/**
 * The first student's row in the table that a teacher gets from a file of results.
 * @param {string} file
 */
export function resultsRow(file) {
  const flags = ["lesson", "--results", file, "--format", "csv"];
  return execFileSync(process.env.EXPLAIN ?? "", flags, { encoding: "utf8", stdio: "pipe" }).split("\n")[1];
}

/**
 * The path of the first of these programs that is installed.
 * @param {string[]} names
 */
export function installed(...names) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  return execFileSync("sh", ["-c", search], { encoding: "utf8" }).trim();
}
