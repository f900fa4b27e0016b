// The page's own texts, from the game's catalogues. Sentences about play come with each state.

import { pause } from "./dom.js";
import { preferences } from "./preferences.js";

/** @typedef {Record<string, string | number | null | undefined>} Fields */

/**
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {Record<string, string>} languages Each one's own name, by its code.
 * @property {Record<string, string[]>} texts
 * @property {number[]} counts A count for each plural form, in the forms' order.
 * @property {Record<string, string>} refusals By a reason, a fault or a cause.
 * @property {Record<string, string>} phrases What a guest can say.
 * @property {Record<string, string>} levels
 * @property {Record<string, string>} presets
 */

/** The page is drawn only once this is loaded. @type {Catalogue} */
export let catalogue;
/** @type {Intl.PluralRules} */
let plurals;

export const language = () => catalogue.language;

/** Fetch the words for the chosen language, or else for the browser's, trying until they come. */
export async function loadWords() {
  const wanted = () => preferences.language || navigator.languages.join();
  for (;;) {
    const languages = wanted();
    const words = await fetch(
      new URL(`words?${new URLSearchParams({ languages })}`, import.meta.url),
    )
      .then((response) => response.ok && response.json())
      .catch(() => null);
    if (words && languages === wanted()) return speak(words);
    await pause(1000);
  }
}

/** @param {Catalogue} words */
function speak(words) {
  catalogue = words;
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

/** Why a request was refused. @param {import("./wire.js").Refusal} refusal */
export function refused({ cause, reason, fault, message, tile, number }) {
  const { refusals } = catalogue;
  const text = refusals[reason ?? fault ?? ""] ?? refusals[cause];
  return text ? filled(text, { tile, number }) : (message ?? cause);
}
