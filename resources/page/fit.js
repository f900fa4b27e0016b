// How large the tiles can be. Lengths are CSS pixels, and a unit is a tile's short side.

import { find } from "./dom.js";
import { preferences } from "./preferences.js";

/** @typedef {typeof import("./model.js").model.room} Room */

// These agree with table.css.
const TILE_GAP = 6;
const WELL_EDGES = 36;
const WELLS_EDGES = 16;

/** The room for trains and for the hand, if they are on show. @returns {Room | null} */
export function measured() {
  const [felt, wells, screen] = [find(".felt"), find(".wells"), find(".play")];
  if (!felt || !screen) return null;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isBeside =
    wells !== null && wells.getBoundingClientRect().left >= felt.getBoundingClientRect().right;
  // Under the trains, the hand has a share of what the bars and the words leave.
  const part = (screen.clientWidth > 640 ? 0.34 : 0.47) + (preferences.large ? 0.06 : 0);
  const share = (screen.clientHeight - 176) * part;
  return {
    rem,
    feltWidth: felt.clientWidth,
    feltHeight: felt.clientHeight,
    wellWidth: (wells ?? screen).offsetWidth,
    wellHeight: isBeside ? wells.clientHeight : share,
  };
}

/**
 * The largest tiles at which a hand fits, however it is split between the two rows.
 * @param {Room} room
 * @param {number} count
 */
export function fitHand({ rem, wellWidth, wellHeight }, count) {
  // Rather than have tiles smaller than this, the rack scrolls.
  const least = preferences.large ? 31 : 23;
  for (let across = 2; ; across++) {
    const widest = ((wellWidth - WELL_EDGES) / across - TILE_GAP) / 2;
    const lines = Math.ceil(Math.max(count, 1) / across) + 1;
    const tallest = (wellHeight - WELLS_EDGES) / lines - TILE_GAP;
    const next = ((wellWidth - WELL_EDGES) / (across + 1) - TILE_GAP) / 2;
    const unit = Math.floor(Math.min(widest, 3.6 * rem, Math.max(tallest, least)));
    if (unit >= next || next < least) {
      const needed = lines * (unit + TILE_GAP) + WELLS_EDGES;
      return { unit, height: Math.min(needed, wellHeight), scrolls: needed > wellHeight + 1 };
    }
  }
}

/**
 * Columns of trains that are all in view if they can be. In a narrow column the name stands over
 * the track, and in a wide one beside it.
 * @param {Room} room
 * @param {number} count
 */
export function fitTrains({ rem, feltWidth, feltHeight }, count) {
  const heightIn = (/** @type {number} */ columns) => (feltHeight - 8) / Math.ceil(count / columns);
  const most = Math.max(1, Math.floor(feltWidth / (9 * rem)));
  let columns = 1;
  // Another column is worth its while for the sake of a finger, or where there is width to spare.
  while (
    columns < most &&
    heightIn(columns) < (feltWidth / (columns + 1) > 24 * rem ? 4.2 : 2.5) * rem
  )
    columns++;
  const width = (feltWidth - 8) / columns - 8;
  const height = Math.floor(Math.min(Math.max(heightIn(columns), 2.5 * rem), 8 * rem));
  const isStacked = width < 16 * rem;
  const unit = Math.floor(
    Math.min(
      isStacked
        ? Math.max(0.55 * height, 1.15 * rem) - 3
        : Math.max(0.46 * height, Math.min(0.6 * height, 2.1 * rem)),
      width / (isStacked ? 5.2 : 10),
    ),
  );
  const sign = Math.round(Math.min(height - 6, Math.max(1.25 * unit, 2.2 * rem)));
  const plate = isStacked ? 0 : Math.round(Math.min(0.34 * width, 12 * rem));
  const isRoomy = plate > 10.5 * rem && height > 3 * rem;
  const track = width - plate - sign - (isRoomy ? 30 : 10);
  return { columns, height, isStacked, isRoomy, unit, sign, plate, track };
}
