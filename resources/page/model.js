// All that the page shows, in one object. Screens read it, and `update` changes it.

import { EMPTY, only } from "./plan.js";
import { FIRST_ROOM } from "./room.js";
import { playing } from "./wire.js";

/**
 * @import {Rack, Row} from "./plan.js"
 * @import {Refusal, State, Tile} from "./wire.js"
 * @typedef {{row: Row, index: number} | {train: number}} Aim Where a dragged tile would go.
 */

export const model = {
  state: /** @type {State | null} */ (null),
  /** Why the state cannot be had just now. */
  trouble: /** @type {Refusal | null} */ (null),
  /** Whether a request is under way, so that a second press sends nothing. */
  isBusy: false,
  /** Said in place of the status, until the position or the picked tile changes. */
  remark: "",
  /** Why the table refused what was asked in the open sheet. It stays while play moves on. */
  problem: "",
  /** What the sheet "question" asks, the label of its yes, and what that does. */
  question: { text: "", yes: "", run: () => {} },
  rack: /** @type {Rack} */ (EMPTY),
  /** The tiles that came with the latest draw. */
  drawn: /** @type {Tile[]} */ ([]),
  picked: /** @type {Tile | null} */ (null),
  /** The tile of the hand that the Tab key stops at. */
  cursor: /** @type {Tile | null} */ (null),
  drag: /** @type {{tile: Tile, aim: Aim | null} | null} */ (null),
  /** The names of the open sheets, the topmost last. */
  sheets: /** @type {string[]} */ ([]),
  /** The train that the sheet "train" shows. */
  shownTrain: 0,
  /** Whether the trains of an ended round are shown in place of its scores. */
  isLookingBack: false,
  /** The phrases and notices that are on show. */
  bubbles: /** @type {{number: number, seat: number | null, text: string}[]} */ ([]),
  /** Whether the plan is to be laid as soon as the turn comes. */
  laysPlan: false,
  /** The position at which openings that were built in private came to light. */
  ranOutAt: "",
  room: FIRST_ROOM,
};

let redraw = () => {};

/** @param {() => void} draw */
export function drawWith(draw) {
  redraw = draw;
}

/** @param {Partial<typeof model>} [changes] */
export function update(changes) {
  Object.assign(model, changes);
  redraw();
}

export const hand = () => model.state?.view?.hand ?? [];

/** The rack as it is seen, without the tiles that have been laid. */
export const shownRack = () => only(model.rack, hand());

/** The number that a plan starts from. */
export function ownEnd() {
  const state = playing(model.state);
  return state && state.you !== null ? state.view.trains[state.you].end : 0;
}

/** @param {string} name */
export const openSheet = (name) => update({ sheets: [...model.sheets, name], problem: "" });

export const closeSheet = () => update({ sheets: model.sheets.slice(0, -1), problem: "" });

/** Ask before `run`. Not `confirm`, which stops the page. @param {string} text @param {string} yes @param {() => void} run */
export function askFirst(text, yes, run) {
  model.question = { text, yes, run };
  openSheet("question");
}

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  const line = document.createElement("p");
  line.textContent = text;
  const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  region.append(line);
  if (region.children.length > 5) region.firstElementChild?.remove();
}
