// The end of a round, with every hand face up, and the score sheet.

import { icon, namedTile, seatColours, showsNumerals, token } from "./art.js";
import { h } from "./dom.js";
import { readiness } from "./lobby.js";
import { update } from "./model.js";
import { button, person } from "./parts.js";
import { halves } from "./wire.js";
import { t, tn } from "./words.js";

/** @import {Playing} from "./wire.js" */

/** @param {Playing} state */
export function reveal(state) {
  const { rounds, is_over: isOver } = state.sheet;
  const { scores } = rounds[rounds.length - 1];
  const numerals = showsNumerals(state);
  const seats = state.seats.map((_, seat) => seat).sort((a, b) => scores[a] - scores[b]);
  const handOf = (/** @type {number} */ seat) =>
    h(
      "li",
      { key: seat },
      person(state, seat),
      state.seats[seat].ready && !state.seats[seat].level && !isOver && icon("ready"),
      h("b.pips-left", {}, tn("%n pip(s)", scores[seat])),
      h(
        "div.left-over",
        {},
        state.hands?.[seat].map((tile) => namedTile(halves(tile), { numerals })),
      ),
    );
  const hands = h(
    "section.card",
    { key: "hands" },
    h("h2", {}, isOver ? state.words.round_result : t("Left in each hand")),
    h("ul.people", {}, seats.map(handOf)),
  );
  const sheet = h(
    "section.card",
    { key: "sheet" },
    h("h2", {}, t("Score sheet")),
    scoreSheet(state),
  );
  return [
    h(
      "div.page.reveal",
      { key: `reveal ${rounds.length} ${isOver}` },
      h(
        "header.verdict",
        {},
        state.winners.map(token),
        h("h1", { tabindex: -1 }, state.words.status),
        !isOver && h("p", {}, state.words.latest),
      ),
      h("div.cards", {}, isOver ? [sheet, hands] : [hands, sheet]),
    ),
    readiness(
      state,
      t("Ready for the next round"),
      button("trains", t("See the trains"), () => update({ isLookingBack: true })),
    ),
  ];
}

/** A row for each player, best first, as a phone has room for ten rows but not ten columns. @param {Playing} state */
export function scoreSheet(state) {
  const { rounds } = state.sheet;
  const seats = state.seats
    .map((_, seat) => seat)
    .sort((a, b) => state.places[a] - state.places[b]);
  const heading = (/** @type {number} */ number) =>
    h("th", { key: number, scope: "col", "aria-label": t("Round {number}", { number }) }, number);
  const row = (/** @type {number} */ seat) =>
    h(
      "tr",
      {
        key: seat,
        vars: seatColours(seat),
        is: { leading: rounds.length && state.places[seat] === 1 },
      },
      h(
        "th",
        { scope: "row" },
        person(state, seat, state.seats[seat].aids?.length ? t("Assisted") : ""),
      ),
      h("td.sum", {}, state.totals[seat]),
      rounds
        .map((round) => h("td", { is: { out: round.went_out.includes(seat) } }, round.scores[seat]))
        .reverse(),
    );
  return [
    h(
      "div.score-sheet",
      { tabindex: 0, role: "group", "aria-label": t("Score sheet") },
      h(
        "table",
        {},
        h(
          "thead",
          {},
          h(
            "tr",
            {},
            h("th", { scope: "col" }, t("Player")),
            h("th.sum", { scope: "col" }, t("Total")),
            rounds.map((_, index) => heading(index + 1)).reverse(),
          ),
        ),
        h("tbody", {}, seats.map(row)),
      ),
    ),
    h(
      "p.note",
      {},
      t("Pips left in each round, the latest first. The lowest total wins."),
      rounds.length > 2 && ` ${t("Slide sideways for earlier rounds.")}`,
    ),
    h("p.note", {}, state.words.sizes),
  ];
}
