// A guest's own choices, which hold at every table that they join at this address.

import { keep, recall } from "./memory.js";

const USUAL = { name: "", language: "", faces: "", theme: "", large: false, sound: true };

export const preferences = { ...USUAL };

/** @param {Partial<typeof USUAL>} changes */
export function prefer(changes) {
  keep("preferences", { ...recall("preferences", {}), ...changes });
  loadPreferences();
}

/** Read them as they are kept, and put the theme and the size in force. */
export function loadPreferences() {
  Object.assign(preferences, recall("preferences", {}));
  const asks = (/** @type {string} */ query) => matchMedia(query).matches;
  const usual = asks("(prefers-contrast: more)") ? "contrast" : "dark";
  document.documentElement.dataset.theme = preferences.theme || usual;
  document.documentElement.classList.toggle("large", preferences.large);
}
