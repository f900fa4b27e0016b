// How large the tiles can be, and how long the names. Lengths are CSS pixels, and a unit is a
// tile's short side. room.js measures what these sums start from.

/** @import {Room} from "./room.js" */

// These agree with table.css.
const TILE_GAP = 6;
const WELL_EDGES = 36;
const WELLS_EDGES = 16;
const FELT_EDGES = 8;
// Rather than have tiles smaller than this, the rack scrolls.
const LEAST_UNIT = 23;
const LEAST_COLUMN = 140;
const LEAST_LINE = 28;

/**
 * The largest tiles at which a hand fits, however it is split between the two rows. Large tiles
 * are at least a fifth larger than that, even if the rack must then scroll.
 * @param {Pick<Room, "wellWidth" | "wellHeight">} room
 * @param {number} count
 * @param {boolean} isLarge
 */
export function fitHand({ wellWidth, wellHeight }, count, isLarge) {
  const widest = (/** @type {number} */ tiles) => ((wellWidth - WELL_EDGES) / tiles - TILE_GAP) / 2;
  const lines = (/** @type {number} */ tiles) => Math.ceil(Math.max(count, 1) / tiles) + 1;
  let [across, unit] = [1, 0];
  do {
    across++;
    const tallest = (wellHeight - WELLS_EDGES) / lines(across) - TILE_GAP;
    unit = Math.floor(Math.min(widest(across), 62, Math.max(tallest, LEAST_UNIT)));
  } while (widest(across + 1) > Math.max(unit, LEAST_UNIT));
  if (isLarge) {
    while (across > 1 && widest(across) < 1.2 * unit + 1) across--;
    unit = Math.floor(Math.min(widest(across), 1.35 * unit));
  }
  return { unit, height: lines(across) * (unit + TILE_GAP) + WELLS_EDGES };
}

/** @param {number} width */
const mostColumns = (width) => Math.max(1, Math.floor(width / LEAST_COLUMN));

/**
 * The height that the trains keep, however large the hand is, so that all of them are in view.
 * @param {Pick<Room, "rem" | "feltWidth" | "shared">} room
 * @param {number} count
 */
export function leastFelt({ rem, feltWidth, shared }, count) {
  const isOneColumn = count * 2.5 * rem < 0.5 * shared;
  const rows = isOneColumn ? count : Math.ceil(count / mostColumns(feltWidth));
  const line = Math.max(LEAST_LINE, Math.min(2.5 * rem, (0.6 * shared) / rows));
  return rows * Math.ceil(line) + FELT_EDGES;
}

/**
 * Columns of trains that are all in view. In a narrow column the name stands over the track, in a
 * wide one beside it, and a low line has no track.
 * @param {Pick<Room, "rem" | "feltWidth" | "feltHeight">} room
 * @param {number} count
 * @param {number} [longest] With this, the tiles shrink so as to show a train of so many.
 */
export function fitTrains({ rem, feltWidth, feltHeight }, count, longest = 0) {
  const heightIn = (/** @type {number} */ columns) =>
    (feltHeight - FELT_EDGES) / Math.ceil(count / columns);
  let columns = 1;
  // Another column is worth its while for the sake of a finger, or where there is width to spare.
  while (
    columns < mostColumns(feltWidth) &&
    heightIn(columns) < (!longest && feltWidth / (columns + 1) > 24 * rem ? 4.2 : 2.5) * rem
  )
    columns++;
  const width = (feltWidth - FELT_EDGES) / columns - 8;
  const height = Math.floor(Math.min(Math.max(heightIn(columns), LEAST_LINE), 12 * rem));
  const isTrackless = height < 2.1 * rem;
  const isStacked = width < 15 * rem || isTrackless;
  const largest = Math.min(
    isStacked
      ? Math.min(0.55 * height - 3, height - 1.2 * rem)
      : Math.max((longest ? 0.62 : 0.46) * height, Math.min(0.6 * height, 2.1 * rem)),
    width / (isStacked ? 5.2 : 10),
  );
  const sign = Math.round(Math.min(height - 4, Math.max(1.25 * largest, 2.1 * rem)));
  const plate = Math.round(isStacked ? width - sign : Math.min(0.34 * width, 12 * rem));
  const isRoomy = !isStacked && plate > 10.5 * rem && height > 2.9 * rem;
  const track = width - (isStacked ? 0 : plate) - sign - (isRoomy ? 30 : 10);
  const unit = Math.floor(Math.min(largest, Math.max(track / longest / 2 - 1, 1.75 * rem)));
  return { columns, height, isStacked, isTrackless, isRoomy, unit, sign, plate, track };
}

/**
 * Each name in its longest form that fits and could be nobody else's.
 * @param {string[]} names
 * @param {(text: string, seat: number) => boolean} fits
 */
export function shortNames(names, fits) {
  const all = names.map(formsOf);
  return all.map((forms, seat) => {
    const others = new Set(all.filter((_, other) => other !== seat).flat());
    const own = forms.filter((form) => form === names[seat] || !others.has(form));
    return own.find((form) => fits(form, seat)) ?? `${[...names[seat]][0]}${seat + 1}`;
  });
}

/** Such as "Mary Jones", "Mary J.", "Mary", "Jones", "Mar…" and "Ma…es". @param {string} name */
function formsOf(name) {
  const words = name.split(" ");
  const [first, last] = [words[0], words[words.length - 1]];
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  const counts = letters.map((_, index) => letters.length - index).filter((count) => count > 1);
  const head = (/** @type {number} */ count) => letters.slice(0, count).join("").trim();
  return [
    name,
    ...(words.length > 1 ? [`${first} ${[...last][0]}.`, first, last] : []),
    ...counts.map((count) => `${head(count)}…`),
    ...counts.map(
      (count) => `${head(count - (count >> 1))}…${letters.slice(-(count >> 1)).join("")}`,
    ),
  ];
}
