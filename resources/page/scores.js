// The end of a round, with every hand face up, and the score sheet.

import { icon, namedTile, seatColours, showsNumerals, token } from "./art.js";
import { h } from "./dom.js";
import { readiness } from "./lobby.js";
import { update } from "./model.js";
import { button, person, section } from "./parts.js";
import { halves } from "./wire.js";
import { t, tn } from "./words.js";

/** @import {Playing, Seated} from "./wire.js" */

/** @param {Playing} state */
export function reveal(state) {
  const { rounds, is_over: isOver } = state.sheet;
  const { scores } = rounds[rounds.length - 1];
  const numerals = showsNumerals(state);
  const sides = state.words.sides.filter(([seat]) => !state.view.absent.includes(seat));
  sides.sort(([a], [b]) => scores[a] - scores[b]);
  const handOf = (/** @type {number} */ seat, /** @type {number} */ index) =>
    h(
      "li",
      { key: seat, is: { partner: index } },
      person(state, seat),
      state.seats[seat].ready && !state.seats[seat].level && !isOver && icon("ready"),
      h("b.pips-left", !index && tn("%n pip(s)", scores[seat])),
      h(
        "div.left-over",
        state.hands?.[seat].map((tile) => namedTile(halves(tile), { numerals })),
      ),
    );
  const hands = h(
    "section.card.hands",
    h("h2", isOver ? state.words.round_result : t("Tiles left")),
    h(
      "ul.people",
      sides.flatMap((side) => side.map(handOf)),
    ),
  );
  const sheet = scoreCard(state);
  const { status, latest, why, evening } = state.words;
  return [
    h(
      "div.page.reveal",
      { key: `reveal ${rounds.length} ${isOver}`, is: { finale: isOver } },
      h(
        "header.verdict",
        state.winners.map(token),
        h("h1", { tabindex: -1 }, status),
        (isOver ? [why, evening] : [latest, why]).map((text) => text && h("p", text)),
      ),
      h("div.cards", isOver ? [sheet, rounds.length > 1 && chart(state), hands] : [hands, sheet]),
    ),
    readiness(
      state,
      t("Next round"),
      button("trains", t("See the table"), () => update({ isLookingBack: true })),
    ),
  ];
}

/** @param {Parameters<typeof scoreSheet>[0]} state */
export const scoreCard = (state) => section(t("Score sheet"), scoreSheet(state));

/** Each side's running total, as a line that ends in its sign. @param {Playing} state */
function chart({ words, sheet: { rounds } }) {
  const lines = words.sides.map(([seat]) => {
    let total = 0;
    return { seat, totals: [0, ...rounds.map(({ scores }) => (total += scores[seat]))] };
  });
  const all = lines.flatMap(({ totals }) => totals);
  const [least, most] = [Math.min(...all), Math.max(1, ...all)];
  const down = (/** @type {number} */ total) => (most - total) / (most - least);
  const box = { viewBox: `0 0 ${rounds.length} 1`, preserveAspectRatio: "none" };
  const paths = lines.map(({ seat, totals }) => {
    const points = totals.map((total, round) => `${round},${down(total)}`).join(" ");
    return h("polyline", { vars: seatColours(seat), points });
  });
  const signs = lines.map(({ seat, totals }) =>
    h("b", { vars: { down: down(totals[rounds.length]) } }, token(seat), totals[rounds.length]),
  );
  const picture = h("div.chart", h("svg.lines", box, paths), signs);
  return h(
    "section.card.charted",
    { "aria-hidden": true },
    h("h2", t("Chart of the running totals")),
    picture,
  );
}

/** A row for each side, best first, as a phone has room for ten rows but not ten columns. @param {Seated & Pick<Playing, "sheet" | "totals" | "places">} state */
export function scoreSheet(state) {
  const { rounds, missed = [] } = state.sheet;
  const sides = [...state.words.sides].sort(([a], [b]) => state.places[a] - state.places[b]);
  const star = (/** @type {number} */ seat, /** @type {number} */ number) =>
    missed.some(([each, round]) => each === seat && round === number) && "*";
  const heading = (/** @type {number} */ number) =>
    h("th", { key: number, scope: "col", "aria-label": t("Round {number}", { number }) }, number);
  const row = (/** @type {number[]} */ [seat, ...partners]) =>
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
        rounds.length > 0 && h("span.place", state.places[seat]),
        [seat, ...partners].map((each) =>
          person(state, each, state.seats[each].aids.length ? t("With help") : ""),
        ),
      ),
      h("td.sum", state.totals[seat]),
      rounds
        .map(({ scores, went_out: out }, index) =>
          h(
            "td",
            { is: { out: [seat, ...partners].some((each) => out.includes(each)) } },
            scores[seat],
            star(seat, index + 1),
          ),
        )
        .reverse(),
    );
  return [
    h(
      "div.score-sheet",
      { tabindex: 0, role: "group", "aria-label": t("Score sheet") },
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            h("th", { scope: "col" }, t("Player")),
            h("th.sum", { scope: "col" }, t("Total")),
            rounds.map((_, index) => heading(index + 1)).reverse(),
          ),
        ),
        h("tbody", sides.map(row)),
      ),
    ),
    h(
      "p.note",
      t("Pips left in each round, the latest first. The lowest total wins."),
      rounds.length > 2 && ` ${t("Slide sideways for earlier rounds.")}`,
    ),
    missed.length > 0 && h("p.note", t("* Given for a round that they missed.")),
  ];
}
