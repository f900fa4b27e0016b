// What a guest can do. The table judges every move: nothing here knows a rule.

import { Link, refusalOf } from "./link.js";
import { announce, hand, model, ownEnd, shownRack, update } from "./model.js";
import { isYourTurn, keepRack, takeState, takeTrouble } from "./news.js";
import { flipped, layable, moved, placeOf, sorted, withPlan } from "./plan.js";
import { prefer } from "./preferences.js";
import { noteAnswer } from "./taps.js";
import { layMove, lays, playing, trainsFor } from "./wire.js";
import { loadWords, refused, t, tn } from "./words.js";

/**
 * @import {Rack, Row} from "./plan.js"
 * @import {Tile, View} from "./wire.js"
 */

export const link = new Link((state) => {
  takeState(state);
  layWhenDue();
}, takeTrouble);

/** @param {string} text */
function remark(text) {
  announce(text);
  update({ remark: text });
}

/**
 * The result of a request, unless it was refused or another is under way.
 * @template T
 * @param {() => Promise<T>} send
 */
async function ask(send) {
  if (model.isBusy) return undefined;
  update({ isBusy: true, remark: "", problem: "" });
  try {
    return await send();
  } catch (error) {
    const refusal = refusalOf(error);
    if (model.sheets.length) model.problem = refused(refusal);
    else remark(refused(refusal));
    if (model.state && refusal.cause !== "illegal") link.listen();
    return undefined;
  } finally {
    noteAnswer();
    update({ isBusy: false });
  }
}

/** Take up the preferred language, in which the table then sends its sentences too. */
export async function changeLanguage() {
  await loadWords();
  update();
  link.listen();
}

/** @param {string} name */
export function join(name) {
  prefer({ name });
  return ask(() => link.join({ name, sit: true }));
}

export const watch = () => ask(() => link.join({ watch: true }));

/** Ask the host for the seat that has this name. @param {string} name */
export const askForSeat = (name) => ask(() => link.join({ name, ask: true }));

/** Take the seat that a link gives away. @param {string} code */
export async function reclaim(code) {
  await ask(() => link.join({ seat: code }));
  if (!model.state) link.listen();
}

/** @param {string} action */
export const act = (action) => ask(() => link.post("act", { at: model.state?.at, do: action }));

/**
 * Give an order as the host. Only a deal is tied to the position, so the rest hold while play moves on.
 * @param {string} order
 * @param {string} [who] The person meant, by an order that names a seat.
 */
export function direct(order, who) {
  const at = /^(start|next|extend)/.test(order) ? model.state?.at : undefined;
  return ask(() => link.post("host", { do: order, at, who }));
}

/** @param {Tile} tile @param {number} train */
export function lay(tile, train) {
  if (model.isBusy) return;
  model.picked = null;
  act(layMove(tile, train));
}

/** The moves that would lay the plan as an opening, while that is still to come. */
export function plannedOpening() {
  const state = playing(model.state);
  const seat = state?.you ?? null;
  if (!state || seat === null || state.view.opened[seat] || state.seats[seat].away) return [];
  const tiles = layable(shownRack(), ownEnd(), state.bare_doubles);
  const moves = tiles.map((tile) => layMove(tile, seat));
  return !isYourTurn(state) || state.view.legal.includes(moves[0]) ? moves : [];
}

/** Lay the plan if that was asked for, and end the turn only if that leaves nothing to choose. */
async function layWhenDue() {
  if (!model.laysPlan || model.isBusy || !isYourTurn(model.state)) return;
  const moves = plannedOpening();
  const isWhole = moves.length === shownRack().plan.length;
  // A tile in the hand means that the plan is being changed.
  const isSettled = moves.length > 0 && !model.drag && !model.picked;
  update({ laysPlan: false });
  const state = isSettled ? await act(moves.join(" ")) : null;
  if (isWhole && state?.view?.legal.join() === "done") act("done");
}

/** What can be done with a tile that is picked up. @param {View} view @param {Tile} tile */
export function pickedNote(view, tile) {
  if (trainsFor(view, tile).length) return t("Choose a lit train for the {tile}.", { tile });
  return t("The {tile} cannot be laid now, but you can move it.", { tile });
}

/** Pick a tile up, or with null put it down. @param {Tile | null} tile */
export function pick(tile) {
  const view = model.state?.view;
  if (tile && view) announce(pickedNote(view, tile));
  update({ picked: tile, cursor: tile ?? model.cursor, remark: "" });
}

/** @param {Rack} rack */
function rearrange(rack) {
  keepRack(rack);
  update({ picked: null, remark: "" });
}

/** @param {Tile} tile @param {Row} row @param {number} [index] By default, the row's end. */
export function move(tile, row, index = Infinity) {
  rearrange(moved(model.rack, tile, { row, index }, hand(), ownEnd()));
  const fields = { place: placeOf(shownRack(), tile).index + 1, count: shownRack()[row].length };
  const place =
    row === "plan"
      ? t("plan row, {place} of {count}", fields)
      : t("spare row, {place} of {count}", fields);
  announce(`${tile}, ${place}`);
}

/** @param {Tile} tile */
export function flip(tile) {
  keepRack(flipped(model.rack, tile));
  const { row, index } = placeOf(model.rack, tile);
  announce(model.rack[row][index].join("-"));
  update();
}

export function sort() {
  const { rack, byWeight } = sorted(model.rack, hand());
  rearrange(rack);
  remark(
    byWeight
      ? t("Spares sorted heaviest first.")
      : t("Spares sorted by number. Sort again for heaviest first."),
  );
}

export async function arrange() {
  const train = (await act("arrange"))?.train;
  if (!train) return;
  if (!train.length)
    return remark(
      t("You hold no {number}, so no train can start from your end.", { number: ownEnd() }),
    );
  rearrange(withPlan(model.rack, train, ownEnd()));
  remark(tn("Your longest train has %n tile(s).", train.length));
}

export async function hint() {
  const answer = await act("hint");
  if (!answer?.hint || answer.at !== model.state?.at) return;
  const tiles = lays(answer.hint.line).map((each) => each.tile);
  if (tiles.length > 1) rearrange(withPlan(model.rack, tiles, ownEnd()));
  else model.picked = tiles[0] ?? null;
  remark(answer.hint.text ?? "");
}
