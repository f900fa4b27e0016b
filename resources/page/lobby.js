// Before the first deal: giving a name, and waiting for the others.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { hostButtons } from "./hosting.js";
import { act, askForSeat, join, watch } from "./intents.js";
import { model, openSheet, update } from "./model.js";
import { button, field, linkField, masthead, person, typed, section } from "./parts.js";
import { preferences } from "./preferences.js";
import { canDropOut } from "./wire.js";
import { refused, t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {State} from "./wire.js"
 */

/** @param {State} state */
const hasFreeSeat = (state) => state.you === null && state.seats.some((seat) => !seat.name);

/** The screen of someone who is not at the table. */
export function door() {
  const { trouble } = model;
  const words = trouble ? refused(trouble) : t("Connecting…");
  const card =
    trouble?.cause === "unknown_token" ? nameForm() : h("p.card.notice", { role: "status" }, words);
  return h(
    "div.page.door",
    masthead(),
    card,
    button("settings", t("Language and look"), () => openSheet("settings")),
  );
}

/** @param {string} [label] */
export function nameForm(label = t("Join")) {
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await join(typed("name").trim())) update({ sheets: [] });
  };
  const comeBack = async () => (await watch()) && openSheet("names");
  const input = {
    name: "name",
    value: preferences.name,
    maxlength: 24,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  };
  return h(
    "form.card",
    { onsubmit },
    field(t("Your name"), h("input", input)),
    model.remark && !model.sheets.length && h("p.problem", model.remark),
    h("button.main", { "data-do": "join" }, label),
    (!model.state || guestSeats(model.state).length > 0) &&
      button("come-back", t("Ask for my seat back"), comeBack),
    !model.state && button("watch", t("Just watch"), watch),
  );
}

/** The seats that someone can ask to have back. @param {State} state */
const guestSeats = ({ seats }) =>
  seats.filter(({ name, level, away, local }) => name && (away || !level) && !local);

/** @param {State} state */
export function namesToPick(state) {
  const pick = async (/** @type {string} */ name) =>
    (await askForSeat(name)) && update({ sheets: [] });
  return guestSeats(state).map(({ name, who }) =>
    button(`seat:${who}`, name ?? "", () => pick(name ?? "")),
  );
}

/** What someone who is not playing just now can do about that. @param {State} state */
export function seatButtons(state) {
  const { you, phase, asked } = state;
  if (phase === "closed") return [];
  if (you === null) {
    const isOffered = !hasFreeSeat(state) && asked !== "waiting" && asked !== "later";
    return isOffered ? [button("seat", t("Take a seat"), () => openSheet("seat"))] : [];
  }
  if (!state.seats[you].away || phase === "over") return [];
  const back = button("return", t("I am back"), () => act("return"), true);
  return canDropOut(state, you)
    ? [button("drop_out", t("Drop out"), () => act("drop_out")), back]
    : [back];
}

/** The table's link, to scan or to copy. */
export function invitation() {
  const link = location.origin + location.pathname;
  const code = new URL(`qr?link=${encodeURIComponent(link)}`, import.meta.url);
  return [
    h("img.qr", { src: code.href, alt: t("QR code of the link") }),
    linkField(t("The link to the table"), link),
  ];
}

/** @param {State} state */
export function lobby(state) {
  const seat = (/** @type {State["seats"][0]} */ each, /** @type {number} */ number) =>
    h(
      "li",
      { key: number },
      person(state, number, state.words.notes[number]),
      each.ready && !each.level && h("span.ready", icon("ready"), t("Ready")),
    );
  return [
    h(
      "div.page.lobby",
      masthead(),
      state.words.evening && h("p.card.notice", state.words.evening),
      h(
        "div.cards",
        hasFreeSeat(state) && nameForm(t("Take a seat")),
        section(t("At this table"), h("ul.people", state.seats.map(seat))),
        (state.host || state.you === null) && section(t("Scan to join"), invitation()),
        section(
          state.words.title,
          h("p", state.words.sizes),
          h("p", state.words.aids),
          button("help", t("How to play"), () => openSheet("help")),
        ),
      ),
    ),
    readiness(state, t("I am ready")),
  ];
}

/** The foot of a screen on which people wait for each other. @param {State} state @param {string} label @param {Child} [other] */
export function readiness(state, label, other) {
  const isWaiting = state.phase === "lobby" || state.phase === "scores";
  const own = state.you === null ? null : state.seats[state.you];
  const isAsked = isWaiting && own !== null && !own.ready && !own.away;
  const { place, awaited } = state.words;
  const remark = hasFreeSeat(state) ? "" : model.remark;
  const isSaid = state.phase === "closed" && !state.sheet?.is_over;
  const words = remark || place || (isAsked || isSaid ? "" : awaited);
  return h(
    "footer.foot",
    words && h("p", { role: "status" }, words),
    h(
      "div.actions",
      other,
      seatButtons(state),
      isAsked && button("ready", label, () => act("ready"), true),
      state.host && !isAsked && hostButtons(state),
    ),
  );
}
