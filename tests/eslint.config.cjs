const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  {
    files: ["lib/render/web/*.js", "lib/api/page/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  { files: ["tests/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: ["tests/browser/*.cjs"], languageOptions: { globals: globals.browser } },
];
