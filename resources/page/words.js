// Texts in the guest's language, from the game's own catalogues. See docs/translating.md.

import { preferences } from "./preferences.js";

/** @typedef {Record<string, string | number | null | undefined>} Fields */

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string>} languages
 * @property {Record<string, string[]>} texts
 * @property {number[]} counts A count for each plural form, in the forms' order.
 */

/** @type {Catalogue} */
let catalogue = { language: "en", languages: {}, texts: {}, counts: [] };
let plurals = new Intl.PluralRules("en");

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
  plurals = new Intl.PluralRules(catalogue.language);
  document.documentElement.lang = catalogue.language;
}

/** A literal text, translated, with its {fields} filled. @param {string} text @param {Fields} [fields] */
export function t(text, fields = {}) {
  return filled(catalogue.texts[text]?.[0] ?? text, fields);
}

/** The same for a text with a count. @param {string} text @param {number} count @param {Fields} [fields] */
export function tn(text, count, fields = {}) {
  const forms = catalogue.texts[text] ?? [text];
  const index = catalogue.counts.findIndex(
    (each) => plurals.select(each) === plurals.select(count),
  );
  const form = forms[index] ?? forms[forms.length - 1];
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
