// What a guest can do. The table judges every move: nothing here knows a rule.

import { Link, refusalOf } from "./link.js";
import { announce, hand, model, ownEnd, shownRack, update } from "./model.js";
import { keepRack, takeState, takeTrouble } from "./news.js";
import { flipped, layable, moved, placeOf, sorted, withPlan } from "./plan.js";
import { prefer } from "./preferences.js";
import { noteAnswer } from "./taps.js";
import { layMove, lays, playing, trainsFor } from "./wire.js";
import { loadWords, refused, t, tn } from "./words.js";

/**
 * @import {Rack, Row} from "./plan.js"
 * @import {Tile, View} from "./wire.js"
 */

export const link = new Link(takeState, takeTrouble);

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

/** @param {string} name @param {boolean} watch */
export function join(name, watch) {
  prefer({ name });
  return ask(() => link.join({ name, watch, sit: !watch }));
}

/** Take the seat that the host has given back. @param {string} code */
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
  const at = ["start", "next"].includes(order) ? model.state?.at : undefined;
  return ask(() => link.post("host", { do: order, at, who }));
}

/** @param {Tile} tile @param {number} train */
export function lay(tile, train) {
  if (model.isBusy) return;
  model.picked = null;
  act(layMove(tile, train));
}

/** The moves that lay the plan as an opening. None, unless the first of them is legal. */
export function plannedOpening() {
  const state = playing(model.state);
  const seat = state?.you ?? null;
  if (!state || seat === null || state.view.opened[seat]) return [];
  const tiles = layable(shownRack(), ownEnd(), state.bare_doubles);
  const moves = tiles.map((tile) => layMove(tile, seat));
  return state.view.legal.includes(moves[0]) ? moves : [];
}

/** What can be done with a tile that is picked up. @param {View} view @param {Tile} tile */
export function pickedNote(view, tile) {
  if (trainsFor(view, tile).length) return t("Choose a lit train for the {tile}.", { tile });
  if (view.legal.length) return t("The {tile} cannot be laid now, but you can move it.", { tile });
  return t("Move the {tile} while you wait, or turn it round.", { tile });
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
  const fields = { tile, place: placeOf(shownRack(), tile).index + 1 };
  announce(
    row === "plan"
      ? t("The {tile} is number {place} in your plan.", fields)
      : t("The {tile} is number {place} of your spares.", fields),
  );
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
