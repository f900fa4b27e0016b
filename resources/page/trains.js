// The felt: every train with its owner, its marker, its last tiles and the number that it needs.

import { icon, locomotive, namedTile, seatColours, showsNumerals, tileFace, token } from "./art.js";
import { find, h } from "./dom.js";
import { fitTrains, leastFelt, shortNames } from "./fit.js";
import { lay } from "./intents.js";
import { model, openSheet, update } from "./model.js";
import { widthOf } from "./room.js";
import { chained, halves, isPartner, lays, MEXICAN, recentTurns, tileOf, trainAt } from "./wire.js";
import { isolated, t, tn } from "./words.js";

/**
 * @import {Lying, Playing} from "./wire.js"
 * @typedef {ReturnType<typeof fitTrains> & {names: string[]}} Fit
 */

/** The others in playing order, then the Mexican train, and one's own next to the hand. @param {Playing} state */
function order({ seats, you }) {
  const after = seats.map((_, index) => (index + (you ?? -1) + 1) % seats.length);
  return you === null ? [...after, MEXICAN] : [...after.slice(0, -1), MEXICAN, you];
}

/** @param {Playing} state */
export function felt(state) {
  const { room } = model;
  const { trains } = state.view;
  // A watcher has no hand to play, and wants to see the trains whole.
  const longest = state.you === null ? Math.max(1, ...trains.map(({ tiles }) => tiles.length)) : 0;
  const names = shortNames(
    state.seats.map(({ name }, seat) => (seat === state.you ? t("You") : (name ?? ""))),
    (text, seat) => widthOf(text, room.font) < room.names[seat],
  );
  const fit = { ...fitTrains(room, trains.length, longest), names };
  const { columns, height, unit, sign, plate } = fit;
  const vars = {
    columns,
    line: `${height}px`,
    unit: `${unit}px`,
    end: `${sign}px`,
    plate: `${plate}px`,
    least: `${room.shared && leastFelt(room, trains.length)}px`,
  };
  const recent = recentTurns(state).flatMap(({ events }) =>
    events.filter(([kind]) => kind === "laid").map(([, , tile]) => tile),
  );
  return h(
    "section.felt",
    {
      "aria-label": t("Trains"),
      vars,
      is: {
        stacked: fit.isStacked,
        trackless: fit.isTrackless,
        slim: plate < 7.5 * room.rem,
        roomy: fit.isRoomy,
        running: model.ranOutAt === state.at,
      },
    },
    order(state).map((number) => train(state, number, fit, recent)),
  );
}

/** @param {Playing} state @param {number} number @param {Fit} fit @param {unknown[]} recent */
function train(state, number, fit, recent) {
  const { view } = state;
  const { tiles, end, marked } = trainAt(view, number);
  const held = model.drag?.tile ?? model.picked;
  const lit = lays(view.legal).some(
    (each) => each.train === number && (!held || each.tile === held),
  );
  const aim = model.drag?.aim;
  const chain = chained(tiles, view.engine);
  const shown = tail(chain, fit);
  const hidden = chain.length - shown.length;
  const toLay = view.legal.length ? model.picked : null;
  const onclick = () => {
    if (toLay) {
      find(`[data-tile="${toLay}"]`)?.focus({ preventScroll: true });
      return lay(toLay, number);
    }
    model.shownTrain = number;
    openSheet("train");
  };
  const is = {
    lit,
    offered: lit && held,
    aimed: aim && "train" in aim && aim.train === number,
    double: view.open_doubles.includes(number),
    moving: state.acting.includes(number),
    absent: view.absent.includes(number),
    marked,
  };
  return h(
    "button.train",
    {
      key: number,
      "data-train": number,
      "data-means": toLay ? "lay" : "show",
      "aria-label": described(state, number, lit),
      vars: seatColours(number),
      is,
      onclick,
    },
    plateOf(state, number, fit.names[number]),
    h(
      "span.track",
      hidden > 0 && h("span.tunnel", `+${hidden}`),
      shown.map((lying, place) => {
        const upright = lying[0] === lying[1] && !fit.isStacked;
        const face = tileFace(lying, { numerals: showsNumerals(state), upright });
        return h(
          "span.laid",
          { key: tileOf(lying), vars: { place }, is: { recent: recent.includes(tileOf(lying)) } },
          face,
        );
      }),
    ),
    h("span.end", end),
  );
}

/** As many of the last tiles as there is track for. @param {Lying[]} chain @param {Fit} fit */
function tail(chain, { track, unit, isStacked }) {
  const lengths = chain.map(([a, b]) => (a === b && !isStacked ? unit : 2 * unit) + 2);
  const lengthFrom = (/** @type {number} */ first) =>
    lengths.slice(first).reduce((a, b) => a + b, 0);
  let first = 0;
  while (first < chain.length - 1 && lengthFrom(first) + (first ? unit + 2 : 0) > track) first++;
  return chain.slice(first);
}

/** @param {Playing} state @param {number} number @param {string} name */
function plateOf(state, number, name) {
  if (number === MEXICAN) {
    const title = t("Mexican train");
    const vars = { letters: title.length };
    return h("span.plate.mexican", { vars }, token(number), h("span.name", title));
  }
  const seat = state.seats[number];
  const count = state.view.hand_counts[number];
  return h(
    "span.plate",
    token(number),
    h("bdi.name", { "data-seat": number }, name),
    h(
      "span.facts",
      h("span.count", { is: { last: count === 1 } }, count),
      h("span.total", t("total {total}", { total: state.totals[number] })),
      !seat.level && !seat.here && icon("asleep"),
      seat.away && icon("computer"),
      state.words.at_once && seat.ready && icon("ready"),
      state.view.trains[number].marked && locomotive(),
    ),
  );
}

/** @param {Playing} state @param {number} number */
function facts(state, number) {
  const { view } = state;
  const { end, marked } = trainAt(view, number);
  const note = number === MEXICAN ? "" : state.words.notes[number];
  return [
    t("needs {number}", { number: end }),
    view.open_doubles.includes(number) && t("open double"),
    marked && number !== MEXICAN && t("open to all"),
    number !== MEXICAN && tn("%n tile(s) in hand", view.hand_counts[number]),
    isPartner(state, number) && t("partner"),
    note,
  ]
    .filter(Boolean)
    .join(", ");
}

/** @param {Playing} state @param {number} number */
export function trainTitle(state, number) {
  if (number === MEXICAN) return t("Mexican train");
  const name = isolated(state.seats[number].name ?? "");
  return number === state.you ? t("Your train") : t("{name}’s train", { name });
}

/** @param {Playing} state @param {number} number @param {boolean} lit */
const described = (state, number, lit) =>
  `${trainTitle(state, number)}, ${lit ? `${t("you can lay here")}, ` : ""}${facts(state, number)}`;

/** A train from the station to its end, and the tiles that can go on it. @param {Playing} state */
export function wholeTrain(state) {
  const { view } = state;
  const number = model.shownTrain;
  const numerals = showsNumerals(state);
  const fitting = lays(view.legal).filter((each) => each.train === number);
  const layIt = (/** @type {string} */ tile) => {
    update({ sheets: [] });
    lay(tile, number);
  };
  return [
    h("p", facts(state, number)),
    h(
      "div.cloth",
      h("span.station", namedTile([view.engine, view.engine], { numerals, upright: true })),
      chained(trainAt(view, number).tiles, view.engine).map((lying) =>
        namedTile(lying, { numerals, upright: lying[0] === lying[1] }),
      ),
      h("span.end", { "aria-hidden": true }, trainAt(view, number).end),
    ),
    fitting.length > 0 && [
      h("h3", t("Choose a tile to lay here")),
      h(
        "div.choices",
        fitting.map(({ tile }) =>
          h(
            "button.tile.raised",
            { key: tile, "aria-label": tile, onclick: () => layIt(tile) },
            tileFace(halves(tile), { numerals }),
          ),
        ),
      ),
    ],
  ];
}
