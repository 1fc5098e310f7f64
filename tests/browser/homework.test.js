// The homework page, in every browser. Python is slow to start, so the tests share a page where they can.
import { after } from "node:test";
import { browser } from "./main/tab.js";
import "./homework/editing.js";
import "./homework/files.js";
import "./homework/same-as-grade.js";
import "./homework/runaway.js";
import "./homework/watching.js";

after(() => browser.close());
