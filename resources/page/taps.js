// People tap twice. The second tap must not hit what the first has brought under the finger, so
// for a moment that place ignores whatever is new there. Taps on anything else count at once.

import { findAll } from "./dom.js";

const CONTROLS = "button, a, label, summary, .well, .veil";
const AFTER_TAP_MS = 900;
// An answer that comes late changes the screen late.
const AFTER_ANSWER_MS = 400;
// How far a finger wanders between two taps that are meant for one place.
const WANDER = 24;

/** @typedef {{left: number, right: number, top: number, bottom: number}} Box */

/** The place of the last tap that counted, and the controls as they were just before it. */
let last = {
  until: 0,
  place: /** @type {Box[]} */ ([]),
  controls: /** @type {Map<Element | null, {meaning: string, box: Box}>} */ (new Map()),
};
let pressedAt = 0;

export function ignoreSecondTaps() {
  addEventListener("pointerdown", () => (pressedAt = performance.now()), true);
  addEventListener("click", judge, true);
}

/** Call when the answer to a tap has come. */
export function noteAnswer() {
  last.until = Math.max(last.until, performance.now() + AFTER_ANSWER_MS);
}

/** @param {MouseEvent} event */
function judge(event) {
  // A click with no detail comes from the keyboard.
  if (!event.detail || !(event.target instanceof Element)) return;
  const { clientX: x, clientY: y } = event;
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  const was = last.controls.get(control);
  const isNew = !was || was.meaning !== meaningOf(control) || !holds(was.box, x, y, WANDER / 2);
  if (isNew && pressedAt < last.until && last.place.some((box) => holds(box, x, y, 0))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const near = { left: x - WANDER, right: x + WANDER, top: y - WANDER, bottom: y + WANDER };
  last = {
    until: performance.now() + AFTER_TAP_MS,
    place: control.matches("button") ? [near, control.getBoundingClientRect()] : [near],
    controls: new Map(
      findAll(CONTROLS).map((each) => [
        each,
        { meaning: meaningOf(each), box: each.getBoundingClientRect() },
      ]),
    ),
  };
}

/** Text that changes when a tap on the control would do something else. @param {Element} control */
const meaningOf = (control) =>
  `${control.getAttribute("data-means")} ${control.closest("[aria-hidden=true]") !== null}`;

/** @param {Box} box @param {number} x @param {number} y @param {number} margin */
const holds = ({ left, right, top, bottom }, x, y, margin) =>
  x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
