import { createRequire } from "node:module";

// The packages are installed beside the browser tests.
const require = createRequire(new URL("../tests/browser/", import.meta.url));
const globals = require("globals");

export default [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
