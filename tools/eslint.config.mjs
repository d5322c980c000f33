// The rules for scripts/lint, which chooses the files. Patterns start at the top of the repository.
import js from "@eslint/js";
import globals from "globals";

const forNode = ["bench/**", "scripts/**", "tools/**"];

export default [
  js.configs.recommended,
  { ignores: forNode, languageOptions: { globals: globals.browser } },
  { files: forNode, languageOptions: { globals: globals.node } },
];
