// The page on which someone at a tournament's table enters its scores.

import { h, show } from "./dom.js";
import { refusalOf, request } from "./link.js";
import { button, choice, field } from "./parts.js";
import { loadPreferences } from "./preferences.js";
import { scoreCard } from "./scores.js";
import { ignoreSecondTaps, noteAnswer } from "./taps.js";
import { isolated, loadWords, refused, t } from "./words.js";

/** @import {CardEntry, WireCard} from "./types.js" */

const POLL_MS = 3000;

/** @type {WireCard | null} */
let card = null;
let [trouble, requests] = ["", 0];
/** What is being typed. It keeps its round, and each entry what its cell held, until it is saved. */
let form = blank();

/** With a round of 0 it follows the game. */
function blank(round = 0) {
  const entries = /** @type {Map<string, CardEntry>} */ (new Map());
  return { key: Math.random(), round, entries, problem: "", isClash: false, isBusy: false };
}

/** The card, unless a later request has overtaken this one. @param {object} [body] */
async function load(body) {
  const turn = ++requests;
  const answer = /** @type {WireCard} */ (await request("card", "", { body }));
  if (turn !== requests) return;
  if (answer.pad !== card?.pad || form.round > answer.cells.length) form = blank();
  [card, trouble] = [answer, ""];
}

async function poll() {
  if (!form.isBusy && !document.hidden) {
    await load().catch((error) => (trouble = refused(refusalOf(error))));
    draw();
  }
  setTimeout(poll, POLL_MS);
}

/** @param {Event} event */
async function save(event) {
  event.preventDefault();
  if (!card || form.isBusy || !form.entries.size) return;
  const [sent, entries] = [form, [...form.entries.values()]];
  sent.isBusy = true;
  try {
    await load({ pad: card.pad, round: form.round, entries });
    form = blank();
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal.cause === "stale") await load().catch(refusalOf);
    const problem = refusal.reason === "entry" ? (refusal.message ?? "") : refused(refusal);
    const clashes = refusal.cause === "stale" && form === sent ? noteClashes(card) : "";
    Object.assign(form, { problem: clashes || problem, isClash: Boolean(clashes) });
  }
  sent.isBusy = false;
  noteAnswer();
  draw();
}

/** Say what others have entered in these cells, which saving again then replaces. @param {WireCard} now */
function noteClashes(now) {
  const clashes = [];
  for (const entry of form.entries.values()) {
    const there = now.cells[form.round - 1][now.names.indexOf(entry.who)];
    if (there === undefined || there === "away") form.entries.delete(entry.who);
    else if (there !== entry.was) {
      entry.was = there;
      if (String(there) !== entry.text) clashes.push(`${isolated(entry.who)} ${there ?? "–"}`);
    }
  }
  return clashes.length
    ? t("Not saved. Someone else has entered: {scores}.", { scores: clashes.join(", ") })
    : "";
}

/** @param {WireCard} now */
function entryForm(now) {
  const round = form.round || now.cells.length;
  const input = (/** @type {string} */ who, /** @type {number} */ seat) => {
    const cell = now.cells[round - 1][seat];
    if (cell === "away") return null;
    const oninput = (/** @type {Event} */ event) => {
      const text = /** @type {HTMLInputElement} */ (event.target).value;
      form.round = round;
      form.entries.set(who, { who, was: cell, ...form.entries.get(who), text });
    };
    // A telephone's keys have the plus that a sum needs.
    const props = { name: who, value: cell ?? "", inputmode: "tel", autocomplete: "off", oninput };
    return h("div", { key: `${form.key} ${round} ${who}` }, field(who, h("input", props)));
  };
  const rounds = now.cells.map((_, at) => [at + 1, t("Round {number}", { number: at + 1 })]);
  const choose = (/** @type {string} */ chosen) => restart(Number(chosen));
  const label = form.isClash ? t("Replace") : t("Save");
  return h(
    "form.card",
    { key: `${form.key} ${round}`, onsubmit: save },
    field(
      t("Pips left in each hand"),
      choice("round", Object.fromEntries(rounds), String(round), choose),
    ),
    now.names.map(input),
    form.problem && h("p.problem", { role: "alert" }, form.problem),
    h("button.main", { "data-do": "save", "data-means": label }, label),
    form.isClash && button("keep", t("Keep theirs"), () => restart(0)),
  );
}

/** @param {number} round */
function restart(round) {
  form = blank(round);
  draw();
}

/** @param {WireCard} now */
function parts(now) {
  const seats = now.names.map((name) => ({ name, aids: [] }));
  const state = { ...now, seats, you: null, words: { sides: seats.map((_, seat) => [seat]) } };
  const minutes = Math.ceil((now.seconds ?? 0) / 60);
  const left = now.seconds ? t("Minutes left: {minutes}", { minutes }) : "";
  return [
    h("header.verdict", h("h1", now.title), h("p", now.note), h("p", left)),
    now.doubt && h("p.warning", { role: "status" }, now.doubt),
    now.cells.length > 0 && entryForm(now),
    scoreCard(state),
  ];
}

function draw() {
  document.title = card?.title ?? t("Mexican Train");
  const warning = trouble && h("p.warning", { key: "trouble", role: "alert" }, trouble);
  const page = h("div.page.door", card && parts(card));
  show(h("main", warning, page));
}

loadPreferences();
ignoreSecondTaps();
loadWords().then(poll);
