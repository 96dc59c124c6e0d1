import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['page/*.js'],
    languageOptions: { globals: globals.browser },
    // Text must never become markup.
    rules: {
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  { files: ['tests/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
