import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    files: ["templates/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      // The scripts share one scope, in which tsc knows what is defined.
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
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
