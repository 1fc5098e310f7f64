// The tests that run in every browser. They share one, because it is slow to start.
import { copyFileSync } from "node:fs";
import { after, before } from "node:test";
import { browser } from "./main/tab.js";
import "./main/fields.js";
import "./main/questions.js";
import "./main/screens.js";
import "./main/hosts.js";

before(() => copyFileSync(new URL("main/quiz.toml", import.meta.url), "quiz.toml"));
after(() => browser.close());
