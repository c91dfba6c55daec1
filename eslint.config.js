import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools/", "dist/", "target/"] },
  js.configs.recommended,
  { ignores: ["static/"], languageOptions: { globals: globals.node } },
  // These also hold functions that are sent to run in a page.
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["static/js/*.js"],
    languageOptions: { sourceType: "script", globals: { ...globals.browser, ...globals.serviceworker } },
  },
];
