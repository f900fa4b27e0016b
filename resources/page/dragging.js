// Dragging a tile to a train or within the rack. The tile stays in the document meanwhile, as
// iOS ends a touch whose element has gone, and a copy follows the finger.

import { find, findAll } from "./dom.js";
import { lay, move } from "./intents.js";
import { hand, model, update } from "./model.js";

/**
 * @import {Aim} from "./model.js"
 * @import {Row} from "./plan.js"
 */

// An unsteady tap wanders this far.
const SLACK = 10;

/** @type {{pointer: number, source: HTMLElement, x: number, y: number, copy?: HTMLElement} | null} */
let press = null;
let hasJustDropped = false;

export function listenForDrags() {
  addEventListener("pointerdown", begin);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", (event) => event.pointerId === press?.pointer && cancelDrag());
  // Or Chrome takes a quick drag for a flick of the page, and the next tap for stopping it.
  addEventListener(
    "touchmove",
    (event) => model.drag && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  addEventListener("blur", cancelDrag);
  document.addEventListener("visibilitychange", cancelDrag);
  // A mouse follows its drop with a click, which would pick the tile up again.
  addEventListener(
    "click",
    (event) => hasJustDropped && event.detail > 0 && event.stopPropagation(),
    true,
  );
}

export function cancelDrag() {
  press?.copy?.remove();
  press = null;
  if (model.drag) update({ drag: null });
}

/** @param {PointerEvent} event */
function begin(event) {
  if (!event.isPrimary) return;
  hasJustDropped = false;
  cancelDrag();
  const source = event.target instanceof Element && event.target.closest("[data-tile]");
  if (source instanceof HTMLElement && event.button === 0) {
    press = { pointer: event.pointerId, source, x: event.clientX, y: event.clientY };
  }
}

/** @param {PointerEvent} event */
function follow(event) {
  if (event.pointerId !== press?.pointer) return;
  const x = event.clientX;
  const tile = press.source.dataset.tile ?? "";
  if (!hand().includes(tile) || !press.source.isConnected) return cancelDrag();
  if (!press.copy && Math.hypot(x - press.x, event.clientY - press.y) < SLACK) return;
  // The tile goes where it is drawn, not where the finger is.
  const y = event.clientY - lift(event, press.source);
  press.copy ??= copyOf(press.source);
  press.copy.style.transform = `translate(${x}px, ${y}px)`;
  const aim = aimAt(x, y, tile);
  if (!model.drag || JSON.stringify(aim) !== JSON.stringify(model.drag.aim)) {
    update({ drag: { tile, aim }, picked: null, remark: "" });
  }
}

/**
 * How far above the pointer the tile is drawn. It rises clear of a finger as that leaves the rack,
 * so that a sideways drag within the rack stays in its row.
 * @param {PointerEvent} event
 * @param {HTMLElement} source
 */
function lift({ pointerType, clientX, clientY }, source) {
  const rack = find(".wells")?.getBoundingClientRect();
  if (pointerType !== "touch" || !rack) return 0;
  const outside = Math.max(0, rack.top - clientY, rack.left - clientX);
  return Math.min(outside, 0.7 * source.offsetHeight);
}

/** @param {HTMLElement} source */
function copyOf(source) {
  const copy = document.createElement("div");
  copy.className = "dragged";
  copy.style.setProperty("--unit", getComputedStyle(source).getPropertyValue("--unit"));
  copy.append(source.children[0].cloneNode(true));
  return document.body.appendChild(copy);
}

/** @param {number} x @param {number} y @param {string} tile @returns {Aim | null} */
function aimAt(x, y, tile) {
  const under = document.elementFromPoint(x, y)?.closest("[data-train], [data-row]");
  if (!(under instanceof HTMLElement)) return null;
  if (under.dataset.train) return { train: Number(under.dataset.train) };
  const row = /** @type {Row} */ (under.dataset.row);
  const earlier = findAll(`[data-row=${row}] [data-tile]`)
    .filter((other) => other.dataset.tile !== tile)
    .map((other) => other.getBoundingClientRect())
    .filter((box) => y > box.bottom + 3 || (y > box.top - 6 && x > box.left + box.width / 2));
  return { row, index: earlier.length };
}

/** @param {PointerEvent} event */
function drop(event) {
  if (event.pointerId !== press?.pointer) return;
  const { drag } = model;
  hasJustDropped = drag !== null;
  cancelDrag();
  if (!drag?.aim || !hand().includes(drag.tile)) return;
  if ("train" in drag.aim) lay(drag.tile, drag.aim.train);
  else move(drag.tile, drag.aim.row, drag.aim.index);
}
