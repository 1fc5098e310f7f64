// Makes a learner's JavaScript speak the grading protocol.
//
//     runner.cjs FILE             reports the functions that take a board, in report.json beside this file
//     runner.cjs FILE FORM NAME   reads a board a line, and prints the answer to each; no NAME runs the file
//
// The code is read from source.js beside this file. FILE is its copy among its own modules.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const { Console } = require("node:console");
const { createRequire } = require("node:module");
const { Readable, Writable } = require("node:stream");
const { inspect } = require("node:util");

const NAME = /[\p{L}_$][\p{L}\d_$]*/gu;
const LONGEST_REPLY = 60;

const [file, form, chosen] = process.argv.slice(2);
const filename = path.join(__dirname, "source.js");
const { readFileSync } = fs;
const exit = process.exit.bind(process);
const exited = new Error("process.exit was called");
const theirModule = { exports: /** @type {any} */ ({}) };
const place = { __filename: file, __dirname: path.dirname(file) };
let printed = "";

// A module becomes a script with the same lines, whose every name can then be reached.
const source = readFileSync(filename, "utf8")
  .replace(/^#!.*/, "")
  .replace(/^[ \t]*import\s+(?:\*\s+as\s+)?([^;"']+?)\s+from\s+(["'].+?["'])/gm, (_, names, from) => `var ${names.replace(/ as /g, ": ")} = require(${from})`)
  .replace(/^[ \t]*export\s+default\s+(?!(function|class)\s+\w)/gm, "module.exports = ")
  .replace(/^[ \t]*export\s+(default\s+)?(?=function|class|const|let|var)/gm, "")
  .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (list) => list.replace(/.+/g, ""));

/**
 * Gives their code this as its input, by whichever of the usual ways it reads, and keeps what it prints.
 * @param {string} input
 */
function enclose(input) {
  const lines = input.split("\n").slice(0, -1);
  const nextLine = () => {
    if (!lines.length) throw new Error("there is no more input");
    return lines.shift();
  };
  const stdout = new Writable({
    write(chunk, _, done) {
      printed = (printed + chunk).slice(-1000);
      done();
    },
  });
  printed = "";
  Object.defineProperty(process, "stdout", { value: stdout, configurable: true });
  Object.defineProperty(process, "stdin", { value: Readable.from([input]), configurable: true });
  Object.assign(process, { exit: () => { throw exited; } });
  Object.assign(fs, {
    readFileSync: (/** @type {any} */ name, /** @type {any} */ options) =>
      name === 0 || name === "/dev/stdin" ? input : readFileSync(name, options),
  });
  Object.assign(globalThis, { console: new Console(stdout, stdout), prompt: nextLine, readline: nextLine });
}

/**
 * The error, with only their part of its stack.
 * @param {unknown} error
 */
function describe(error) {
  const lines = error instanceof Error ? String(error.stack).split("\n") : [inspect(error)];
  return lines.filter((line) => !/^\s+at /.test(line) || line.includes(filename)).join("\n");
}

/** @param {unknown} error */
function lineOf(error) {
  return Number(describe(error).split(`${filename}:`)[1]?.match(/^\d+/) ?? 1);
}

/**
 * Runs the file. Its own tests or input may stop it early, and leave the checker whole.
 * @returns {unknown} What stopped it.
 */
function load() {
  enclose("");
  Object.assign(globalThis, { require: createRequire(file), module: theirModule, exports: theirModule.exports, ...place });
  try {
    vm.runInThisContext(source, { filename });
  } catch (error) {
    return error;
  }
}

/**
 * Each value at the file's top level or among its exports, with its name.
 * @param {Set<string>} builtIn
 * @returns {Map<any, string>}
 */
function namedValues(builtIn) {
  const named = new Map();
  for (const name of new Set(source.match(NAME))) {
    try {
      if (!builtIn.has(name)) named.set(vm.runInThisContext(name), name);
    } catch {
      // It is a keyword, or a local name.
    }
  }
  for (const [name, value] of [["exports", theirModule.exports], ...Object.entries(theirModule.exports ?? {})]) {
    if (!named.has(value)) named.set(value, name);
  }
  return named;
}

/**
 * Whatever could be given a board, by its name.
 * @param {Set<string>} builtIn
 * @returns {Map<string, {code: string, call: (board: unknown) => unknown}>}
 */
function functions(builtIn) {
  const found = new Map();
  for (const [value, name] of namedValues(builtIn)) {
    if (typeof value !== "function") continue;
    const mayBeAClass = /^class\b/.test(String(value)) || /^[A-Z]/.test(name);
    const methods = mayBeAClass ? methodsOf(value) : [];
    if (!methods.length && value.length === 1) found.set(name, { code: String(value), call: value });
    for (const [key, method] of methods) {
      const code = String(method);
      if (method.length === 1) {
        const isStatic = value[key] === method;
        const call = (/** @type {unknown} */ board) => (isStatic ? value : new value())[key](board);
        found.set(`${name}.${key}`, { code, call });
      } else if (method.length === 0 && value.length === 1) {
        found.set(`${name}(board).${key}`, { code, call: (/** @type {unknown} */ board) => new value(board)[key]() });
      }
    }
  }
  return found;
}

/**
 * @param {any} maker A class, or a function that stands for one.
 * @returns {[string, Function][]}
 */
function methodsOf(maker) {
  const holders = [maker, maker.prototype ?? {}];
  try {
    if (/this\.\w+\s*=\s*(function|\()|return\s*\{/.test(String(maker))) holders.push(Object(new maker([[1]])));
  } catch {
    // Then only its prototype can be seen.
  }
  return holders
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([key, { value }]) => typeof value === "function" && key !== "constructor")
    .map(([key, { value }]) => [key, value]);
}

/**
 * The last line that the whole file prints when it reads this.
 * @param {string} input
 */
async function runScript(input) {
  enclose(input);
  const run = vm.compileFunction(source, ["require", "module", "exports", "__filename", "__dirname"], { filename });
  try {
    run(Object.assign(createRequire(file), { main: theirModule }), theirModule, {}, place.__filename, place.__dirname);
  } catch (error) {
    if (error !== exited) throw error;
  }
  // Let it hear its input end.
  await new Promise(setImmediate);
  return printed.trim().split("\n").pop() || undefined;
}

/** @param {unknown} error */
function crash(error) {
  if (error === exited && !chosen) return;
  fs.writeSync(2, `${describe(error)}\n`);
  exit(1);
}

/**
 * The names in the first brackets of a function's text, or before its arrow.
 * @param {string} code
 */
function parametersOf(code) {
  const heading = code.split(/\)|=>/, 1)[0];
  return heading.slice(heading.indexOf("(") + 1).match(NAME) ?? [];
}

/** @param {Set<string>} builtIn */
function find(builtIn) {
  const error = load();
  const found = [...functions(builtIn)].map(([name, { code }]) => ({ name, parameters: parametersOf(code), code }));
  const stop = error && {
    line: lineOf(error),
    error: error instanceof Error ? error.name : "an error",
    message: error instanceof Error ? error.message : "",
    // Only a failure to parse has no call of theirs in its stack.
    is_syntax: error instanceof SyntaxError && !/^\s+at /m.test(describe(error)),
    trace: describe(error),
  };
  fs.writeFileSync(path.join(__dirname, "report.json"), JSON.stringify({ functions: found, stop }));
}

/** @param {string} line */
function rowsOf(line) {
  const cells = line.split(" ").map((cell) => {
    if (form === "numbers") return Number(cell);
    return form === "strings" && cell === "0" ? "." : cell;
  });
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** @param {unknown} said */
function asReply(said) {
  const text = typeof said === "string" ? `"${said.trim().slice(-LONGEST_REPLY)}"` : inspect(said).slice(0, LONGEST_REPLY);
  return text.replace(/\s/g, " ");
}

/** @param {Set<string>} builtIn */
async function answer(builtIn) {
  const lines = readFileSync(0, "utf8").split("\n").filter(Boolean);
  if (chosen) load();
  const checker = chosen ? functions(builtIn).get(chosen)?.call : undefined;
  for (const line of lines) {
    const rows = rowsOf(line);
    const texts = rows.map((row) => row.join(form === "numbers" ? " " : ""));
    const board = form === "rows" ? texts : rows;
    const said = await (checker ? checker(board) : runScript(`${texts.join("\n")}\n`));
    fs.writeSync(1, `${asReply(said)}\n`);
  }
}

process.on("uncaughtException", crash);
const builtIn = new Set([...Object.getOwnPropertyNames(globalThis), "require", "prompt", "readline", "constructor", "toString", "valueOf", "hasOwnProperty"]);
Promise.resolve(builtIn).then(form ? answer : find).then(() => exit(0), crash);
