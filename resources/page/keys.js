// The keyboard, and keeping its focus somewhere sensible as the screen changes.

import { find, findAll } from "./dom.js";
import { cancelDrag } from "./dragging.js";
import { flip, move, pick } from "./intents.js";
import { closeSheet, model, shownRack, update } from "./model.js";
import { placeOf, tilesIn } from "./plan.js";
import { tileOf } from "./wire.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** What had the focus when each open sheet was opened. @type {(Element | null)[]} */
const openers = [];

const focusHand = () => find('[data-tile][tabindex="0"]')?.focus({ preventScroll: true });

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { tile, train } =
    event.target instanceof HTMLElement ? event.target.dataset : /** @type {DOMStringMap} */ ({});
  if (event.key === "Escape") escape();
  // A key that is held down would lay tile after tile.
  else if (event.key === "Enter" && event.repeat) event.preventDefault();
  else if (event.key === "Tab" && model.sheets.length) stayInSheet(event);
  else if (tile && event.key.toLowerCase() === "f") flip(tile);
  else if (event.key in STEPS && (tile || train)) {
    event.preventDefault();
    if (tile) stepInHand(tile, event);
    else stepAmong(findAll(model.picked ? ".train.offered" : ".train"), STEPS[event.key]);
  }
}

function escape() {
  cancelDrag();
  if (model.sheets.length) return closeSheet();
  pick(null);
  focusHand();
}

/** @param {HTMLElement[]} stops @param {number} step */
function stepAmong(stops, step) {
  const index = stops.findIndex((stop) => stop === document.activeElement);
  stops[(Math.max(index, step < 0 ? 0 : -1) + step + stops.length) % stops.length]?.focus();
}

/** @param {KeyboardEvent} event */
function stayInSheet(event) {
  event.preventDefault();
  const stops = findAll(
    ".sheet button, .sheet input, .sheet select, .sheet summary, .sheet [tabindex='0']",
  );
  stepAmong(stops, event.shiftKey ? -1 : 1);
}

/** @param {string} tile @param {KeyboardEvent} event */
function stepInHand(tile, { key, shiftKey }) {
  const rack = shownRack();
  const { row, index } = placeOf(rack, tile);
  const across = key === "ArrowUp" ? "plan" : key === "ArrowDown" ? "spare" : null;
  let cursor = tile;
  if (shiftKey && across) move(tile, across);
  else if (shiftKey) move(tile, row, Math.max(0, index + STEPS[key]));
  else if (across)
    cursor = rack[across].map(tileOf)[Math.min(index, rack[across].length - 1)] ?? tile;
  else cursor = tilesIn(rack)[tilesIn(rack).indexOf(tile) + STEPS[key]] ?? tile;
  update({ cursor });
  find(`[data-tile="${cursor}"]`)?.focus();
}

/** After a redraw, before which `focused` had the focus. @param {Element | null} focused */
export function placeFocus(focused) {
  if (openers.length < model.sheets.length) {
    openers.push(focused);
    return find(".sheet h2")?.focus();
  }
  const wanted = openers.splice(model.sheets.length)[0] ?? focused;
  if (wanted === document.activeElement) return;
  const homes = [".sheet h2", '[data-tile][tabindex="0"]', "main h1"];
  const home =
    wanted instanceof HTMLElement && wanted.isConnected ? wanted : homes.map(find).find(Boolean);
  home?.focus({ preventScroll: true });
}
