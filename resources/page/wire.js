// The types of what a table sends. docs/protocol.md explains each field.

/**
 * @typedef {string} Tile Such as "12-5", high end first.
 * @typedef {[number, number]} Lying A tile's left and right numbers.
 * @typedef {[kind: string, seat: number, tile?: Tile, train?: number]} TableEvent
 * @typedef {{tiles: Tile[], end: number, marked: boolean}} Train
 * @typedef {object} Words
 * @property {string} language
 * @property {boolean} numerals
 * @property {string} title
 * @property {string} sizes
 * @property {string} aids
 * @property {string[]} notes
 * @property {string} awaited
 * @property {{number: number, seat: number | null, text: string}[]} messages
 * @property {string} status
 * @property {string} start
 * @property {string[]} log
 * @property {string} latest
 * @property {string} round_result
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name
 * @property {string | null} level
 * @property {string} who
 * @property {boolean} away
 * @property {boolean} here
 * @property {boolean} ready
 * @property {boolean} empty
 * @property {string | null} expected
 * @property {string[]} [aids]
 */

/**
 * @typedef {object} View
 * @property {number} round_number
 * @property {number} engine
 * @property {number} starter
 * @property {number[]} hunt
 * @property {Tile[]} hand
 * @property {number[]} hand_counts
 * @property {number} boneyard_count
 * @property {Train[]} trains
 * @property {number[]} open_doubles
 * @property {boolean[]} opened
 * @property {number | null} turn
 * @property {number[]} targets
 * @property {number | null} must_cover
 * @property {number} laid_this_turn
 * @property {boolean} has_drawn
 * @property {number[]} went_out
 * @property {[seat: number, move: string][]} history
 * @property {string[]} legal
 */

/**
 * @typedef {object} Sheet
 * @property {{engine: number, scores: number[], went_out: number[]}[]} rounds
 * @property {boolean} is_over
 */

/**
 * @typedef {object} State
 * @property {string} v
 * @property {string} at
 * @property {string} page
 * @property {string[]} done
 * @property {string | null} match
 * @property {"lobby" | "play" | "scores" | "over" | "closed"} phase
 * @property {number | null} you
 * @property {boolean} host
 * @property {boolean} locked
 * @property {unknown} rules
 * @property {Words} words
 * @property {Seat[]} seats
 * @property {[number: number, seat: number, key: string][]} said
 * @property {[number: number, seat: number | null, order: string][]} told
 * @property {string[]} offers
 * @property {View | null} view
 * @property {{line: string[], plan: Tile[], text: string}} [hint] Only in the answer to `hint`.
 * @property {Tile[]} [train] Only in the answer to `arrange`.
 * @property {string} [link] Only in the answer to `reseat`.
 */

/**
 * @typedef {object} Dealt What a state holds besides, once the match has begun.
 * @property {View} view
 * @property {TableEvent[][]} log
 * @property {string[]} allowed
 * @property {number} worth
 * @property {number[]} totals
 * @property {number[]} places
 * @property {number[]} winners
 * @property {Sheet} sheet
 * @property {Tile[][] | null} hands
 */

/** @typedef {State & Dealt} Playing */

/**
 * @typedef {object} Refusal
 * @property {string} cause
 * @property {string} [message]
 * @property {string} [reason]
 * @property {string} [fault]
 * @property {Tile | null} [tile]
 * @property {number | null} [number]
 */

export const MEXICAN = -1;

/** The state, if tiles have been dealt. @param {State | null} state */
export const playing = (state) => (state?.view ? /** @type {Playing} */ (state) : null);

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
