// Measures the room that the screen has, and keeps in view what matters in a rack that scrolls.

import { find, findAll } from "./dom.js";

/** Lengths in CSS pixels, as they are guessed before the first drawing. */
export const FIRST_ROOM = {
  rem: 16,
  feltWidth: 300,
  feltHeight: 300,
  wellWidth: 300,
  wellHeight: 200,
  /** The height that the trains and the hand share, or 0 where they stand side by side. */
  shared: 400,
  /** Whether the line of what has just happened must make way. */
  isShort: false,
  scrolls: false,
  /** The font of the trains' names, and by seat the width that each has. */
  font: "",
  names: /** @type {Record<string, number>} */ ({}),
};

/** @typedef {typeof FIRST_ROOM} Room */

/** The room for trains and for the hand, if they are on show. @returns {Room | null} */
export function measured() {
  const [felt, wells, screen] = [find(".felt"), find(".wells"), find(".play")];
  if (!felt || !screen) return null;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const isBeside = getComputedStyle(screen).flexDirection === "row";
  // The bars and the words count as usual, so that a long sentence does not resize the hand.
  const shared = screen.clientHeight - 140;
  const share = (shared - 36) * (screen.clientWidth > 640 ? 0.34 : 0.47);
  const names = findAll(".plate [data-seat]");
  const { fontSize, fontFamily } = getComputedStyle(names[0]);
  return {
    rem,
    feltWidth: felt.clientWidth,
    feltHeight: felt.clientHeight,
    wellWidth: (wells ?? screen).offsetWidth,
    wellHeight: isBeside && wells ? wells.clientHeight : share,
    shared: isBeside ? 0 : shared,
    isShort: screen.clientHeight < (isBeside ? 15 : 25) * rem,
    scrolls: wells !== null && wells.scrollHeight > wells.clientHeight + 1,
    font: `bold ${fontSize} ${fontFamily}`,
    names: Object.fromEntries(names.map((name) => [name.dataset.seat, name.clientWidth])),
  };
}

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {string} text @param {string} font */
export function widthOf(text, font) {
  ruler.font = font;
  return ruler.measureText(text).width;
}

let lastShown = "";

/** Scroll to the tile that is picked up, or has just been drawn, or else can be laid. */
export function showTiles() {
  const wells = find(".wells");
  if (!wells) return;
  const kinds = ["[aria-pressed=true]", ".fresh.raised", ".fresh", ".raised"];
  const tile = kinds.map((kind) => findAll(`.wells ${kind}`).pop()).find(Boolean);
  // Only when something has changed, or it would undo the guest's own scrolling.
  const shown = `${tile?.dataset.tile} ${wells.clientWidth} ${wells.clientHeight}`;
  if (shown !== lastShown) tile?.scrollIntoView({ block: "nearest" });
  lastShown = shown;
  markHiddenTiles();
}

/** Have an arrow point to where the rack has more tiles. */
export function markHiddenTiles() {
  const wells = /** @type {HTMLElement} */ (find(".wells"));
  const { top, bottom } = wells.getBoundingClientRect();
  const boxes = findAll(".wells .tile").map((tile) => tile.getBoundingClientRect());
  wells.toggleAttribute("data-above", boxes[0]?.top < top - 8);
  wells.toggleAttribute("data-below", boxes[boxes.length - 1]?.bottom > bottom + 8);
}
