// The controls of whoever holds the host's token.

import { h } from "./dom.js";
import { direct } from "./intents.js";
import { invitation } from "./lobby.js";
import { model, update } from "./model.js";
import { button, linkField, person } from "./parts.js";
import { nameOf, seatNote } from "./sentences.js";
import { playing } from "./wire.js";
import { t } from "./words.js";

/** @import {State} from "./wire.js" */

/** A button for an order. @param {string} order @param {string} label @param {string} [question] Asked first. */
const orderButton = (order, label, question) =>
  button(order, label, () => (!question || confirm(question)) && direct(order));

/** @param {State} state */
export function hostControls(state) {
  const isFull = state.seats.every((seat) => seat.name);
  const canFinish = state.phase !== "over" && playing(state)?.sheet.rounds.length;
  const goOn = async (/** @type {string} */ order) =>
    (await direct(order)) && update({ sheets: [] });
  return [
    model.remark && h("p.problem", {}, model.remark),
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
      orderButton(
        "finish",
        t("Finish the match now"),
        t("End the match with the scores as they stand?"),
      ),
    orderButton("close", t("Close the table"), t("Close the table for everyone?")),
  ];
}

/** @param {State} state @param {number} number */
function seatControls(state, number) {
  const seat = state.seats[number];
  const name = nameOf(state, number);
  const isPerson = Boolean(seat.name) && (!seat.level || seat.away);
  const isUnderWay = state.phase === "play" || state.phase === "scores";
  const reseat = async () => {
    const link = (await direct(`reseat:${number}`))?.link;
    if (link) update({ reseat: { seat: number, link: new URL(link, location.href).href } });
  };
  return h(
    "li",
    { key: number },
    person(state, number, seatNote(seat)),
    state.phase === "lobby" &&
      !isPerson &&
      (seat.level
        ? orderButton(`stand_in:${number}:`, t("Free the seat"))
        : orderButton(`stand_in:${number}:normal`, t("Seat a computer"))),
    isPerson &&
      h(
        "div.orders",
        { role: "group", "aria-label": seat.name },
        isUnderWay && !seat.away && orderButton(`stand_in:${number}:normal`, t("Seat a stand-in")),
        isUnderWay && seat.away && orderButton(`stand_in:${number}:`, t("Hand the seat back")),
        number !== state.you && [
          button(`reseat:${number}`, t("New phone"), reseat),
          orderButton(
            `remove:${number}`,
            t("Remove"),
            t("Remove {name}? This also locks the table.", { name }),
          ),
        ],
      ),
    model.reseat?.seat === number &&
      linkField(t("Send {name} this link. It works once.", { name }), model.reseat.link),
  );
}
