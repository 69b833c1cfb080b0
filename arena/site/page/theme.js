// The reader's preferences. It runs before the first paint, so a dark page never flashes white.
/* exported preference, setPreference, toggleTheme */
'use strict';

/** @param {string} name */
function preference(name) {
  try {
    return localStorage.getItem(`sungka-${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
function setPreference(name, value) {
  try {
    localStorage.setItem(`sungka-${name}`, value);
  } catch {
    // If the browser blocks storage, the choice is just not remembered.
  }
}

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const systemTheme = () => (systemDark.matches ? 'dark' : 'light');

/** @param {string} theme */
function applyTheme(theme) {
  document.documentElement.dataset.theme = theme;
  dispatchEvent(new Event('themechange'));
}

function toggleTheme() {
  const theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  setPreference('theme', theme === systemTheme() ? '' : theme);
  applyTheme(theme);
}

applyTheme(preference('theme') || systemTheme());
systemDark.addEventListener('change', () => applyTheme(preference('theme') || systemTheme()));
