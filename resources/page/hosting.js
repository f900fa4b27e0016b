// The controls of whoever holds the host's token.

import { h } from "./dom.js";
import { direct } from "./intents.js";
import { invitation } from "./lobby.js";
import { askFirst, model, openSheet, update } from "./model.js";
import { button, linkField, person } from "./parts.js";
import { playing } from "./wire.js";
import { isolated, t } from "./words.js";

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

/** The host's way on, where play waits for someone who is not there. @param {State} state */
export function rescue(state) {
  const turn = state.host ? (state.view?.turn ?? null) : null;
  if (turn === null) return null;
  const { here, level, who } = state.seats[turn];
  const order = `stand_in:${turn}:normal`;
  if (!here && !level) return button(order, t("Seat a stand-in"), () => direct(order, who), true);
  const people = state.seats.filter((seat) => seat.away || !seat.level);
  const isStopped = people.length > 0 && people.every((seat) => seat.away);
  return isStopped ? button("host", t("Run the table"), () => openSheet("host"), true) : null;
}

/** @param {State} state */
export function hostControls(state) {
  const isFull = state.seats.every((seat) => seat.name);
  const canFinish = state.phase !== "over" && playing(state)?.sheet.rounds.length;
  const goOn = async (/** @type {string} */ order) =>
    (await direct(order)) && update({ sheets: [] });
  return [
    state.phase === "lobby" && isFull && button("start", t("Start now"), () => goOn("start"), true),
    state.phase === "scores" && button("next", t("Deal the next round"), () => goOn("next"), true),
    h(
      "ul.people",
      {},
      state.seats.map((_, number) => seatControls(state, number)),
    ),
    invitation(),
    state.locked && h("p", {}, t("The table is locked: nobody new can join or watch.")),
    state.locked
      ? orderButton("unlock", t("Unlock the table"))
      : orderButton("lock", t("Lock the table")),
    Boolean(canFinish) &&
      orderButton("finish", t("Finish the match now"), {
        question: t("End the match with the scores as they stand?"),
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
  const reseat = async () => {
    const link = (await direct(`reseat:${number}`, who))?.link;
    if (link) update({ reseat: { seat: number, link: new URL(link, location.href).href } });
  };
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
        isUnderWay &&
          !seat.away &&
          orderButton(`stand_in:${number}:normal`, t("Seat a stand-in"), { who }),
        isUnderWay &&
          seat.away &&
          !seat.empty &&
          orderButton(`stand_in:${number}:`, t("Hand the seat back"), { who }),
        number !== state.you && [
          button(`reseat:${number}`, t("New phone"), reseat),
          orderButton(`remove:${number}`, t("Remove"), {
            question: t("Remove {name}? This also locks the table.", { name }),
            who,
          }),
        ],
      ),
    model.reseat?.seat === number &&
      linkField(t("Send {name} this link. It works once.", { name }), model.reseat.link),
  );
}
