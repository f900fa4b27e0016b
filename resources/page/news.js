// What the page does when the table sends a state, or fails to.

import { keep, recall } from "./memory.js";
import { announce, model, update } from "./model.js";
import { EMPTY, including, only, tilesIn } from "./plan.js";
import { chime, clack } from "./sounds.js";
import { playing, tilesOnTable } from "./wire.js";
import { refused } from "./words.js";

/**
 * @import {Rack} from "./plan.js"
 * @import {Playing, Refusal, State} from "./wire.js"
 */

const BUBBLE_MS = 6000;
const RACK_KEY = `rack ${location.pathname}`;
// The page's files are served from a folder that is named after their version.
const VERSION = new URL(".", import.meta.url).pathname.split("/").slice(-2)[0];

/** @param {State | null} state */
export const isYourTurn = (state) =>
  state?.phase === "play" && Boolean(state.view?.legal.length) && !state.seats[state.you ?? 0].away;

/** @param {State} state */
export function takeState(state) {
  // Once for each version, so that a proxy which holds on to the old page cannot cause a loop.
  if (state.page !== VERSION && history.state?.reloadedFor !== state.page) {
    history.replaceState({ reloadedFor: state.page }, "");
    return location.reload();
  }
  const before = model.state;
  if (state.v === before?.v && state.words.language === before.words.language && !model.trouble)
    return;
  const isBack = before !== null && model.trouble !== null;
  if (isBack || (before && (state.at !== before.at || state.phase !== before.phase)))
    model.remark = "";
  if (isBack) model.problem = "";
  Object.assign(model, { state, trouble: null });
  if (state.phase !== before?.phase) model.isLookingBack = false;
  // A round's end is not to be missed, but a question keeps its place under the finger.
  if (before?.phase === "play" && state.phase !== "play" && !model.sheets.includes("question"))
    model.sheets = [];
  const now = playing(state);
  if (now) takeRound(now, playing(before));
  if (before) takeMessages(state, before);
  update();
}

/** @param {Refusal} trouble */
export function takeTrouble(trouble) {
  if (trouble.cause === "unknown_token" && model.state) {
    const remark = refused(trouble);
    announce(remark);
    Object.assign(model, { state: null, sheets: [], picked: null, drag: null, remark });
  }
  update({ trouble });
}

/** @param {Playing} state */
const dealOf = (state) => `${state.match} ${state.you} ${state.view.round_number}`;

/** @param {Rack} rack */
export function keepRack(rack) {
  const state = playing(model.state);
  model.rack = rack;
  if (state) keep(RACK_KEY, { deal: dealOf(state), rack });
}

/** The rack as this tab or another last left it in this deal. @param {Playing} state */
function keptRack(state) {
  const kept = recall(RACK_KEY, { deal: "", rack: EMPTY });
  return kept.deal === dealOf(state) ? kept.rack : null;
}

/** Take up what another tab has done with the rack. */
export function recallRack() {
  const state = playing(model.state);
  if (state) model.rack = including(keptRack(state) ?? model.rack, state.view.hand);
}

/** @param {Playing} state @param {Playing | null} before */
function takeRound(state, before) {
  const { hand } = state.view;
  const isSameDeal =
    before !== null &&
    dealOf(before) === dealOf(state) &&
    before.sheet.rounds.length <= state.sheet.rounds.length;
  const rack = keptRack(state) ?? (isSameDeal ? model.rack : EMPTY);
  const known = isSameDeal ? [...before.view.hand, ...tilesOnTable(before)] : tilesIn(rack);
  const drawn = known.length ? hand.filter((tile) => !known.includes(tile)) : [];
  // A tile's old place is kept only while it can still come back.
  const canReturn = state.offers.includes("undo") || state.view.turn === state.you;
  keepRack(including(canReturn ? rack : only(rack, hand), hand));
  if (drawn.length || !isSameDeal || (isYourTurn(state) && !isYourTurn(before)))
    model.drawn = drawn;
  if (!isSameDeal) model.laysPlan = false;
  if (!isSameDeal || !hand.includes(model.picked ?? "")) model.picked = null;
  if (isSameDeal && state.at === before.at) return;

  const haveRunOut = isSameDeal && before.words.at_once && !state.words.at_once;
  if (haveRunOut) model.ranOutAt = state.at;
  const told = haveRunOut ? 0 : (isSameDeal ? before : state).log.length;
  const events = state.log.slice(told).flat();
  const hasTurnCome =
    isYourTurn(state) &&
    (!isSameDeal || !isYourTurn(before) || events.some(([, seat]) => seat !== state.you));
  if (hasTurnCome) chime();
  else if (events.some(([kind]) => kind === "laid")) clack();
  const { log, start, status } = state.words;
  const news = log.length ? log.slice(told).join(" ") : start;
  announce(isYourTurn(state) || state.view.turn === null ? `${news} ${status}` : news);
}

/** @param {State} state @param {State} before */
function takeMessages(state, before) {
  const heard = [...before.said, ...before.told].map(([number]) => number);
  const { place, questions } = state.words;
  const known = [before.words.place, ...before.words.questions];
  [place, ...questions].filter((text) => text && !known.includes(text)).forEach(announce);
  if (questions.length > before.words.questions.length) chime();
  state.words.messages.filter(({ number }) => !heard.includes(number)).forEach(showBubble);
}

/** @param {(typeof model.bubbles)[0]} bubble */
function showBubble(bubble) {
  model.bubbles = [...model.bubbles.filter(({ seat }) => seat !== bubble.seat), bubble].slice(-3);
  announce(bubble.text);
  setTimeout(() => update({ bubbles: model.bubbles.filter((each) => each !== bubble) }), BUBBLE_MS);
}
