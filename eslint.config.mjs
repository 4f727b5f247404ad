import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["templates/**/*.js"],
    rules: {
      // tsc checks this, and knows the browser's globals.
      "no-undef": "off",
      complexity: ["error", 18],
      eqeqeq: "error",
      "no-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Text from a history must never be parsed as markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
