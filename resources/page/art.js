// Tiles, seats' signs and small pictures, as the game's window draws them.

import { h } from "./dom.js";
import { model } from "./model.js";
import { preferences } from "./preferences.js";
import { LOCOMOTIVE, PIPS, SIGNS, WHEELS } from "./shapes.js";
import { MEXICAN, sideOf } from "./wire.js";

/** @import {Lying, State} from "./wire.js" */

const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  say: "M4 5h16v11h-9l-5 4v-4H4z",
  scores: "M5 3h14v18H5zM9 8h6M9 12h6M9 16h6",
  ready: "M5 13l5 5L20 7",
  asleep: "M4 10h8l-8 10h8M15 4h6l-6 7h6",
  computer: "M4 5h16v11H4zM8 20h8M12 16v4",
};

/** @param {State} state */
export const showsNumerals = (state) =>
  preferences.faces ? preferences.faces === "numerals" : state.words.numerals;

/**
 * A tile whose short side is the CSS variable `--unit`.
 * @param {Lying} lying
 * @param {{numerals: boolean, upright?: boolean}} look
 */
export function tileFace(lying, { numerals, upright = false }) {
  const half = (/** @type {number} */ number, /** @type {number} */ index) => {
    const along = 50 + 100 * index;
    const transform = `translate(${upright ? `50 ${along}` : `${along} 50`})`;
    const props = { transform, vars: { pip: `var(--pips-${number})` } };
    if (!numerals) return h("path.pips", { ...props, d: PIPS[number] });
    const size = number < 10 ? 76 : 62;
    return h("text.pips", { ...props, "font-size": size, y: size * 0.36 }, number);
  };
  return h(
    "svg.face",
    { is: { upright }, viewBox: upright ? "0 0 100 200" : "0 0 200 100", "aria-hidden": true },
    h("path.bar", { d: upright ? "M12 100h76" : "M100 12v76" }),
    lying.map(half),
  );
}

/** A tile that a screen reader names. @param {Lying} lying @param {Parameters<typeof tileFace>[1]} look */
export const namedTile = (lying, look) =>
  h("span.named", { role: "img", "aria-label": lying.join("-") }, tileFace(lying, look));

/** The CSS variables of a seat, which partners share, or of the Mexican train. @param {number} seat */
export function seatColours(seat) {
  const name = seat === MEXICAN ? "mexican" : (sideOf(model.state, seat)[0] ?? seat);
  return { fill: `var(--fill-${name})`, seat: `var(--seat-${name})` };
}

const locomotiveParts = () => [
  h("path", { d: LOCOMOTIVE }),
  ...WHEELS.map(([cx, cy, r]) => h("circle", { cx, cy, r })),
];

export const locomotive = () =>
  h("svg.locomotive", { viewBox: "-4 -2 148 104", "aria-hidden": true }, locomotiveParts());

/** A round counter in the seat's colour, with its sign on it. @param {number} seat */
export function token(seat) {
  const sign =
    seat === MEXICAN
      ? h("g", { transform: "scale(.72) translate(-70 -52)" }, locomotiveParts())
      : h("path", { d: SIGNS[seat] });
  const props = { viewBox: "-74 -74 148 148", vars: seatColours(seat), "aria-hidden": true };
  return h("svg.token", props, sign);
}

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
