// Reading a table's state. types.d.ts has its types, and docs/protocol.md explains each field.

/**
 * @typedef {import("./types.js").TableState & {words: import("./types.js").WireWords}} State
 * @typedef {import("./types.js").WireSeat} Seat
 * @typedef {import("./types.js").WireView} View
 * @typedef {{seats: Pick<Seat, "name" | "aids">[], you: number | null, words: {sides: number[][]}}} Seated A tournament's card has these too.
 * @typedef {string} Tile Such as "12-5", high end first.
 * @typedef {[number, number]} Lying A tile's left and right numbers.
 * @typedef {Required<State> & {view: View}} Playing A state once tiles have been dealt.
 * @typedef {Playing["log"][0][0]} TableEvent
 * @typedef {Partial<import("./types.js").WireRefusal> & {cause: string}} Refusal The page's own have no message.
 */

export const MEXICAN = -1;

/** The state, if tiles have been dealt. @param {State | null} state */
export const playing = (state) => (state?.view ? /** @type {Playing} */ (state) : null);

/** A seat and any partner. @param {Seated | null} state @param {number | null} seat */
export const sideOf = (state, seat) =>
  state?.words.sides.find((side) => side.some((each) => each === seat)) ?? [];

/** @param {Seated} state @param {number} seat */
export const isPartner = (state, seat) =>
  seat !== state.you && sideOf(state, state.you).includes(seat);

/** @param {State} state @param {number} seat */
export const canDropOut = ({ can, dropped }, seat) =>
  can?.includes("drop_out") && !dropped?.includes(seat);

/** @param {Tile} tile */
export const halves = (tile) => /** @type {Lying} */ (tile.split("-").map(Number));

/** @param {Lying} lying @returns {Tile} */
export const tileOf = ([left, right]) => `${Math.max(left, right)}-${Math.min(left, right)}`;

/** @param {Tile} tile @param {number} train */
export const layMove = (tile, train) => `${tile}@${train === MEXICAN ? "M" : train}`;

/** @param {View} view @param {number} train */
export const trainAt = (view, train) =>
  view.trains[train === MEXICAN ? view.trains.length - 1 : train];

/** @param {Playing} state */
export const tilesOnTable = ({ view }) => view.trains.flatMap((train) => train.tiles);

/** The moves that lay a tile, taken apart. @param {string[]} moves */
export const lays = (moves) =>
  moves
    .filter((move) => move.includes("@"))
    .map((move) => move.split("@"))
    .map(([tile, train]) => ({ tile, train: train === "M" ? MEXICAN : Number(train) }));

/** The trains on which `legal` lets a tile go. @param {View} view @param {Tile} tile */
export const trainsFor = (view, tile) =>
  lays(view.legal)
    .filter((lay) => lay.tile === tile)
    .map((lay) => lay.train);

/** Each tile turned to meet the one before. @param {Tile[]} tiles @param {number} start */
export function chained(tiles, start) {
  return tiles.map(halves).map(([one, other]) => {
    const lying = /** @type {Lying} */ (one === start ? [one, other] : [other, one]);
    start = lying[1];
    return lying;
  });
}

/** The round's events and their words, by turns. @param {Playing} state */
export function turns(state) {
  /** @type {{seat: number, events: TableEvent[], text: string}[]} */
  const found = [];
  state.view.history.forEach(([seat], step) => {
    if (found[found.length - 1]?.seat !== seat) found.push({ seat, events: [], text: "" });
    const turn = found[found.length - 1];
    turn.events.push(...state.log[step]);
    turn.text = `${turn.text} ${state.words.log[step]}`.trim();
  });
  return found;
}

/** The others' turns since one's own, or for a watcher the last turn. @param {Playing} state */
export function recentTurns(state) {
  const all = turns(state);
  if (state.you === null) return all.slice(-1);
  if (state.view.turn === state.you && all[all.length - 1]?.seat === state.you) all.pop();
  return all.slice(all.map((turn) => turn.seat).lastIndexOf(state.you) + 1);
}
