// Texts in the guest's language, from the game's own catalogues. See docs/translating.md.

import { preferences } from "./preferences.js";

/** @typedef {Record<string, string | number | null | undefined>} Fields */

/** @type {{language: string, languages: Record<string, string>, texts: Record<string, string[]>}} */
let catalogue = { language: "en", languages: {}, texts: {} };

export const language = () => catalogue.language;

/** Each language's own name, by its code. */
export const languages = () => catalogue.languages;

/** Fetch the words for the chosen language, or else for the browser's. */
export async function loadWords() {
  const address = new URL("words", import.meta.url);
  address.searchParams.set("languages", preferences.language || navigator.languages.join());
  const response = await fetch(address);
  if (!response.ok) throw new Error(`No words: ${response.status}`);
  catalogue = await response.json();
  document.documentElement.lang = catalogue.language;
}

/** A literal text, translated, with its {fields} filled. @param {string} text @param {Fields} [fields] */
export function t(text, fields = {}) {
  return filled(catalogue.texts[text]?.[0] ?? text, fields);
}

/** The same for a text with a count. @param {string} text @param {number} count @param {Fields} [fields] */
export function tn(text, count, fields = {}) {
  const form = catalogue.texts[text]?.[count === 1 ? 0 : 1] ?? text;
  return filled(form.replace("%n", String(count)), fields);
}

/** @param {string} text @param {Fields} fields */
const filled = (text, fields) => text.replace(/\{(\w+)\}/g, (_, name) => String(fields[name]));

/** A name that cannot turn its sentence round, as a Hebrew or Arabic one would. @param {string} name */
export const isolated = (name) => (/[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name);

/** Such as "Ann, Bob and Cy". @param {string[]} words */
export function listed(words) {
  if (words.length < 2) return words.join("");
  return t("{names} and {last}", {
    names: words.slice(0, -1).join(", "),
    last: words[words.length - 1],
  });
}
