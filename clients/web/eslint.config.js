import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    // The last two are from the project's folder, where the reports' scripts are linted.
    files: ['{page,board3d,site,engine}/**/*.{js,mjs}', 'protocol/**/*.js', 'tuning/**/*.js'],
    languageOptions: { globals: { ...globals.browser, ...globals.worker, BUILT: 'readonly' } },
    // Text must never become markup.
    rules: {
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  { files: ['{bench,tests,tools}/**/*.js', 'engine/{baghchal,in-node}.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
