import page from "../../web/eslint.config.js";

// The page's rules. tsc knows Tiled's globals, so it is the one to look for undefined names.
export default [
  ...page.map((config) => ({ ...config, files: ["**/*.mjs"] })),
  { rules: { "no-undef": "off" } },
];
