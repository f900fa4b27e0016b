// Pieces that several screens share.

import { icon, locomotive, seatColours, tileFace, token } from "./art.js";
import { find, h } from "./dom.js";
import { isPartner } from "./wire.js";
import { t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Lying, Seated} from "./wire.js"
 */

/** @param {string} name @param {string} label @param {() => unknown} onclick @param {boolean} [main] */
export const button = (name, label, onclick, main = false) =>
  h("button", { key: name, type: "button", "data-do": name, is: { main }, onclick }, label);

/** A button with a picture, and with its label where there is room. @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  h(
    "button.pictured",
    { key: name, "data-do": name, "aria-label": label, onclick },
    icon(name),
    h("span", label),
  );

/** A seat's sign and name, and under them a note. @param {Seated} state @param {number} seat @param {string} [note] */
export function person(state, seat, note = "") {
  const { name } = state.seats[seat];
  return h(
    "span.person",
    { vars: seatColours(seat), is: { vacant: !name } },
    token(seat),
    h(
      "span",
      h("bdi.name", name ?? t("Free seat")),
      seat === state.you && h("span.you", t("You")),
      isPartner(state, seat) && h("span.you", t("Partner")),
      note && h("small", note),
    ),
  );
}

/** The game's name over a little train. */
export function masthead() {
  /** @type {Lying[]} */
  const tiles = [
    [12, 5],
    [5, 8],
    [8, 3],
  ];
  return h(
    "header.masthead",
    h("h1", { tabindex: -1 }, t("Mexican Train")),
    h(
      "div.track",
      { vars: seatColours(0) },
      tiles.map((lying) => tileFace(lying, { numerals: false })),
      locomotive(),
    ),
  );
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h("label.field", h("span", label), control);

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) =>
  h("section.card", { key: title }, h("h2", title), ...children);

/** @param {string} name @param {string} label @param {boolean} checked @param {() => unknown} onchange */
export const tick = (name, label, checked, onchange) =>
  h("label.tick", { key: name }, h("input", { type: "checkbox", name, checked, onchange }), label);

/** What a field holds. @param {string} name */
export const typed = (name) => /** @type {HTMLInputElement} */ (find(`[name=${name}]`)).value;

/**
 * @param {string} name
 * @param {Record<string, string>} labels By value.
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function choice(name, labels, chosen, choose) {
  const onchange = (/** @type {Event} */ event) =>
    choose(/** @type {HTMLSelectElement} */ (event.target).value);
  const options = Object.entries(labels).map(([value, label]) =>
    h("option", { key: value, value, selected: value === chosen }, label),
  );
  return h("select", { name, onchange }, options);
}

/** A link to pass on. Plain HTTP has no clipboard, so a touch selects it. @param {string} label @param {string} link */
export function linkField(label, link) {
  const onfocus = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();
  return field(label, h("input.link", { key: link, readonly: true, value: link, onfocus }));
}
