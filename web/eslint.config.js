import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["page/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["worker/*.js"], languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  // What these hand to a browser runs there.
  { files: ["*.js", "tests/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
