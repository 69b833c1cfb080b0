import js from '@eslint/js';
import globals from 'globals';

const page = 'arena/{site,server}/page/*.js';

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { ignores: [page], languageOptions: { globals: globals.node } },
  { files: ['tests/**'], languageOptions: { globals: globals.browser } },
  {
    files: [page],
    languageOptions: { sourceType: 'script', globals: globals.browser },
    rules: {
      // The scripts share one scope, which only tsc sees whole.
      'no-undef': 'off',
      strict: ['error', 'global'],
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: 'Names and bot output must stay text.',
        })),
      ],
    },
  },
];
