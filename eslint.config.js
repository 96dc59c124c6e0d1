import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['protocol/web/page/*.js'],
    languageOptions: { globals: globals.browser },
    // Text must never become markup.
    rules: {
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property }))],
    },
  },
  { files: ['tests/web/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
