// The controls of whoever holds the host's token.

import { h } from "./dom.js";
import { direct } from "./intents.js";
import { invitation } from "./lobby.js";
import { askFirst, openSheet, update } from "./model.js";
import { button, person } from "./parts.js";
import { canDropOut, playing } from "./wire.js";
import { isolated, t, tn } from "./words.js";

/** @import {State} from "./wire.js" */

/**
 * A button for an order.
 * @param {string} order
 * @param {string} label
 * @param {{question?: string, who?: string}} [how] What is asked first, and the person meant.
 */
function orderButton(order, label, { question, who } = {}) {
  const give = () => direct(order, who);
  return button(order, label, question ? () => askFirst(question, label, give) : give);
}

/** @param {string | null} name */
const standIn = (name) => t("Stand-in for {name}", { name: isolated(name ?? "") });

/** The host's way on, where play waits for someone who is not there. @param {State} state */
export function rescue(state) {
  if (!state.host) return null;
  const missing = state.acting?.find((each) => !state.seats[each].here && !state.seats[each].level);
  if (missing !== undefined) {
    const order = `step_out:${missing}`;
    const { name, who } = state.seats[missing];
    return button(order, standIn(name), () => direct(order, who), true);
  }
  const people = state.seats.filter((seat) => seat.away || !seat.level);
  const isStopped = people.length > 0 && people.every((seat) => seat.away);
  return isStopped ? button("host", t("Run the table"), () => openSheet("host"), true) : null;
}

/** @param {string} order */
const goOn = async (order) => (await direct(order)) && update({ sheets: [] });

/** The first of those who ask for a seat, for the host to answer. @param {State} state */
export function asking({ waiting: [asker], words, seats }) {
  if (!asker) return null;
  const { number, computer = null } = asker;
  const name = computer === null ? "" : isolated(seats[computer].name ?? "");
  return h(
    "div.asking",
    { key: number },
    h("p", words.questions[0]),
    orderButton(`refuse:${number}`, t("No")),
    name && orderButton(`admit:${number}:${computer}`, t("Take over from {name} now", { name })),
    (asker.new_seat || !name) &&
      button(`admit:${number}`, t("Yes"), () => direct(`admit:${number}`), true),
  );
}

/** The host's ways on from between two deals. @param {State} state */
export function hostButtons({ phase, can }) {
  if (phase === "closed") return [button("open", t("Open the table"), () => direct("open"), true)];
  if (phase !== "over") return [button("host", t("Run the table"), () => openSheet("host"))];
  const again = button("again", t("Play again"), () => direct("again"), true);
  return can?.includes("extend")
    ? [button("extend", t("Keep playing"), () => openSheet("extend")), again]
    : [again];
}

export const moreRounds = () =>
  [1, 2, 3, 6].map((count) =>
    button(`extend:${count}`, tn("%n more round(s)", count), () => goOn(`extend:${count}`)),
  );

/** @param {State} state */
export function hostControls(state) {
  const seated = state.seats.filter((seat) => seat.name).length;
  const isFull = seated >= (state.grows ? 2 : state.seats.length);
  const rounds = playing(state)?.sheet.rounds.length ?? 0;
  return [
    state.phase === "lobby" &&
      isFull &&
      button("start", t("Start the match"), () => goOn("start"), true),
    state.phase === "scores" && button("next", t("Deal without waiting"), () => goOn("next"), true),
    h(
      "ul.people",
      state.seats.map((_, number) => seatControls(state, number)),
    ),
    invitation(),
    state.locked && h("p", t("The table is locked: nobody new can join or watch.")),
    state.locked
      ? orderButton("unlock", t("Unlock the table"))
      : orderButton("lock", t("Lock the table")),
    state.phase !== "over" &&
      rounds > 0 &&
      orderButton("finish", t("Finish now"), {
        question: tn("Finish now, after %n round(s)?", rounds),
      }),
    orderButton("close", t("Close the table"), { question: t("Close the table for everyone?") }),
  ];
}

/** @param {State} state @param {number} number */
function seatControls(state, number) {
  const seat = state.seats[number];
  const { who } = seat;
  const name = isolated(seat.name ?? "");
  const isPerson = Boolean(seat.name) && (!seat.level || seat.away);
  const isUnderWay = state.phase === "play" || state.phase === "scores";
  return h(
    "li",
    { key: `${number} ${seat.name}` },
    person(state, number, state.words.notes[number]),
    state.phase === "lobby" &&
      !isPerson &&
      (seat.level
        ? orderButton(`stand_in:${number}:`, t("Free the seat"), { who })
        : orderButton(`stand_in:${number}:normal`, t("Seat a computer"))),
    isPerson &&
      h(
        "div.orders",
        { role: "group", "aria-label": seat.name },
        isUnderWay && !seat.away && orderButton(`step_out:${number}`, standIn(seat.name), { who }),
        seat.away &&
          canDropOut(state, number) &&
          orderButton(`drop_out:${number}`, t("Drop out"), { who }),
        isUnderWay &&
          seat.away &&
          !seat.empty &&
          orderButton(`stand_in:${number}:`, t("Hand the seat back"), { who }),
        number !== state.you &&
          orderButton(`remove:${number}`, t("Remove"), {
            question: t("Remove {name}? The table is then locked, so that nobody new can join.", {
              name,
            }),
            who,
          }),
      ),
  );
}
