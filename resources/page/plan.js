// How a guest has laid out their tiles: a plan row and a spare row. A tile that has been laid
// keeps its place unseen, so that a take-back returns it there.

import { chained, halves, tileOf } from "./wire.js";

/**
 * @import {Lying, Tile} from "./wire.js"
 * @typedef {"plan" | "spare"} Row
 * @typedef {Record<Row, Lying[]>} Rack
 */

/** @type {Rack} */
export const EMPTY = { plan: [], spare: [] };

/** @param {Rack} rack */
export const tilesIn = (rack) => [...rack.plan, ...rack.spare].map(tileOf);

/** @param {Rack} rack @param {(row: Lying[]) => Lying[]} change @returns {Rack} */
const inBothRows = (rack, change) => ({ plan: change(rack.plan), spare: change(rack.spare) });

/** @param {Rack} rack @param {Tile[]} tiles */
export const only = (rack, tiles) =>
  inBothRows(rack, (row) => row.filter((lying) => tiles.includes(tileOf(lying))));

/** @param {Rack} rack @param {Tile[]} tiles */
const without = (rack, tiles) =>
  inBothRows(rack, (row) => row.filter((lying) => !tiles.includes(tileOf(lying))));

/** With each new tile at the end of the spares. @param {Rack} rack @param {Tile[]} hand */
export function including(rack, hand) {
  const known = tilesIn(rack);
  const added = hand.filter((tile) => !known.includes(tile)).map(halves);
  return { plan: rack.plan, spare: [...rack.spare, ...added] };
}

/** @param {Rack} rack @param {Tile} tile @returns {{row: Row, index: number}} */
export function placeOf(rack, tile) {
  const index = tilesIn(rack).indexOf(tile);
  const planned = rack.plan.length;
  return index < planned ? { row: "plan", index } : { row: "spare", index: index - planned };
}

/** @param {Rack} rack @param {Tile} tile */
export const flipped = (rack, tile) =>
  inBothRows(rack, (row) => row.map(([a, b]) => (tileOf([a, b]) === tile ? [b, a] : [a, b])));

/**
 * With `tile` at `index` among the other tiles that `row` shows. In the plan it turns round if
 * that joins it to the tile before, or to `start`.
 * @param {Rack} rack
 * @param {Tile} tile
 * @param {{row: Row, index: number}} place
 * @param {Tile[]} hand
 * @param {number} start
 * @returns {Rack}
 */
export function moved(rack, tile, { row, index }, hand, start) {
  const was = placeOf(rack, tile);
  const [left, right] = rack[was.row][was.index];
  const rest = without(rack, [tile]);
  const shown = only(rest, hand)[row];
  const before = shown[Math.min(index, shown.length) - 1];
  const turns = row === "plan" && right === (before ? before[1] : start);
  const tiles = [...rest[row]];
  const at = index < shown.length ? tiles.indexOf(shown[index]) : tiles.length;
  tiles.splice(at, 0, turns ? [right, left] : [left, right]);
  return { ...rest, [row]: tiles };
}

/** With `train` as the plan. @param {Rack} rack @param {Tile[]} train @param {number} start */
export function withPlan(rack, train, start) {
  const rest = without(rack, train);
  return { plan: chained(train, start), spare: [...rest.spare, ...rest.plan] };
}

/** The spares by number, or if they are so already, by weight. @param {Rack} rack @param {Tile[]} hand */
export function sorted(rack, hand) {
  const spare = rack.spare.map(tileOf).map(halves);
  spare.sort((a, b) => b[0] - a[0] || b[1] - a[1]);
  const byWeight = String(only({ ...rack, spare }, hand).spare) === String(only(rack, hand).spare);
  if (byWeight) spare.sort((a, b) => b[0] + b[1] - a[0] - a[1]);
  return { rack: { plan: rack.plan, spare }, byWeight };
}

/** Whether each tile of a plan joins what is before it. @param {Lying[]} plan @param {number} start */
export const joins = (plan, start) =>
  plan.map(([left], index) => left === (index ? plan[index - 1][1] : start));

/**
 * The plan up to its first break, less a last double that needs a cover and has none.
 * The game's window does the same, and tests/plan_cases.json holds both to it.
 * @param {Rack} shown
 * @param {number} start
 * @param {Tile[]} bareDoubles Those that need no cover.
 */
export function layable(shown, start, bareDoubles) {
  const count = [...joins(shown.plan, start), false].indexOf(false);
  const [chain, rest] = [tilesIn(shown).slice(0, count), tilesIn(shown).slice(count)];
  if (!count || !rest.length || bareDoubles.includes(chain[count - 1])) return chain;
  const [left, right] = shown.plan[count - 1];
  const lacksCover = left === right && !rest.some((tile) => halves(tile).includes(left));
  return lacksCover ? chain.slice(0, -1) : chain;
}
