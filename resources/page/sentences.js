// The game in plain words: what to do, why not, and what happened.

import { lays, MEXICAN, trainAt, trainsFor } from "./wire.js";
import { isolated, listed, t, tn } from "./words.js";

/** @import {Playing, Refusal, Seat, State, TableEvent, Tile, View} from "./wire.js" */

/** @param {State} state @param {number} seat */
export const nameOf = (state, seat) => isolated(state.seats[seat]?.name ?? "");

/** @param {State} state @param {number[]} seats */
export const namesOf = (state, seats) => listed(seats.map((seat) => nameOf(state, seat)));

/** A person who has not been heard from lately, and has no stand-in. @param {Seat} seat */
export const isMissing = (seat) => Boolean(seat.name) && !seat.level && !seat.here;

/** @returns {Record<string, string>} */
export const levels = () => ({
  easy: t("Easy"),
  normal: t("Normal"),
  steady: t("Steady"),
  sharp: t("Sharp"),
  hard: t("Hard"),
  expert: t("Expert"),
});

/** The phrases that a guest can say, by their keys. @returns {Record<string, string>} */
export const phrases = () => ({
  hello: t("Hello, everyone!"),
  nice: t("Nice move!"),
  thanks: t("Thank you!"),
  oops: t("Oops!"),
  your_turn: t("Your turn!"),
  moment: t("One moment, please."),
  again: t("Shall we play again?"),
  good_game: t("Good game!"),
});

/** What the host has done, or a guest with their seat. @param {State} state @param {State["told"][0]} told */
export function notice(state, [, seat, order]) {
  const fields = { name: nameOf(state, seat ?? -1) };
  /** @type {Record<string, string>} */
  const ofTable = {
    lock: t("The host has locked the table."),
    unlock: t("The host has unlocked the table."),
    set_up: t("The host has changed the table’s settings."),
    finish: t("The host has ended the match early."),
  };
  /** @type {Record<string, string>} */
  const ofSeat = {
    stand_in: t("A computer is standing in for {name}.", fields),
    hand_back: t("{name} is playing again.", fields),
    return: t("{name} is playing again.", fields),
    leave: t("{name} has left the table.", fields),
    remove: t("The host has removed {name}.", fields),
    take_seat: t("{name} is taking over a computer’s seat.", fields),
    reseat: t("The host has made a new link for {name}’s seat.", fields),
  };
  // In the lobby, the list of seats shows it.
  return (seat === null ? ofTable[order] : state.view && ofSeat[order]) ?? "";
}

/** What there is to say of a seat besides its name. @param {Seat} seat */
export function seatNote(seat) {
  if (seat.away) return t("A computer is standing in");
  if (seat.level) return t("Computer, {level}", { level: levels()[seat.level] });
  if (seat.expected) return t("Meant for {name}", { name: isolated(seat.expected) });
  if (seat.empty && seat.name) return t("Has left the table");
  return isMissing(seat) ? t("Not connected") : "";
}

/** @param {Playing} state @param {number} train */
export function trainTitle(state, train) {
  if (train === MEXICAN) return t("Mexican train");
  return train === state.you
    ? t("Your train")
    : t("{name}’s train", { name: nameOf(state, train) });
}

/** @param {Playing} state */
export function roundTitle({ rules, view }) {
  const number = view.round_number;
  if (rules.target) return t("Round {number}", { number });
  return t("Round {number} of {rounds}", { number, rounds: rules.rounds });
}

/** @param {State} state */
export function aidsNote({ offers }) {
  const names = Object.entries({ hint: t("Hint"), arrange: t("Arrange"), undo: t("Undo") });
  const aids = listed(names.filter(([key]) => offers.includes(key)).map(([, name]) => name));
  return aids
    ? t("The host allows everyone: {aids}.", { aids })
    : t("Nobody has hints, Arrange or undo at this table.");
}

/** The number that an open double or the first open train needs. @param {View} view */
const needed = (view) => (view.targets.length ? trainAt(view, view.targets[0]).end : view.engine);

/** Whose turn it is, and on one's own, what to do. @param {Playing} state */
export function status(state) {
  const isWatching = state.you === null && state.view.turn !== null;
  return isWatching ? `${t("You are watching.")} ${turnStatus(state)}` : turnStatus(state);
}

/** @param {Playing} state */
function turnStatus(state) {
  const { view } = state;
  if (view.turn === null) return result(state);
  const fields = { name: nameOf(state, view.turn), number: needed(view) };
  if (view.turn === state.you) {
    return state.seats[view.turn].away
      ? t("A computer is playing for you.")
      : `${t("Your turn.")} ${advice(state, view.turn)}${lateOpening(state, view.turn)}`;
  }
  if (state.seats[view.turn].empty && !state.seats[view.turn].away)
    return t("Nobody holds the seat of {name}. The host can seat a stand-in.", fields);
  if (isMissing(state.seats[view.turn]))
    return t("Waiting for {name}, who is not connected.", fields);
  if (!view.opened[view.turn]) return t("{name} is laying an opening train.", fields);
  if (view.must_cover !== null) return t("{name} must cover the double {number}.", fields);
  return t("{name} is playing.", fields);
}

/** @param {Playing} state @param {number} seat */
function lateOpening({ rules, view }, seat) {
  if (!rules.late_opening || rules.opening !== "chain") return "";
  if (!view.opened[seat] || view.laid_this_turn || view.trains[seat].tiles.length) return "";
  if (!lays(view.legal).some(({ train }) => train === seat)) return "";
  return ` ${t("If you start your own train, you may lay a whole chain.")}`;
}

/** @param {Playing} state @param {number} seat */
function advice({ rules, view }, seat) {
  const fields = { number: needed(view), tile: view.hand[view.hand.length - 1] };
  const isBound = view.must_cover !== null;
  const hasJustDrawn =
    String(view.history[view.history.length - 1]?.slice(0, 2)) === `${seat},draw`;
  switch (view.legal.join()) {
    case "draw":
      if (rules.draws === "until_fit")
        return t("Nothing fits, so draw until a tile does. One press is enough.");
      return isBound
        ? t("You cannot cover the double {number}, so draw a tile.", fields)
        : t("Nothing fits, so draw a tile.");
    case "pass":
      return hasJustDrawn
        ? t("You drew the {tile}, which does not fit, so pass.", fields)
        : t("Nothing fits, so pass.");
    case "done":
      return t("Nothing more fits, so press Done.");
  }
  if (hasJustDrawn) return t("You drew the {tile}, and it fits: lay it.", fields);
  if (view.legal.includes("done")) return t("Lay another tile on your train, or press Done.");
  if (isBound) return t("Cover the double {number} with a raised tile.", fields);
  if (!view.opened[seat]) {
    if (view.trains[seat].tiles.length) return t("Lay another tile on your train.");
    return t("Start your train from {number}, then add as many tiles as you like.", fields);
  }
  return view.laid_this_turn
    ? t("Your double earns another tile: lay one.")
    : t("Tap a raised tile, then a lit train.");
}

/** What can be done with a tile that is picked up. @param {View} view @param {Tile} tile */
export function picked(view, tile) {
  if (trainsFor(view, tile).length) return t("Choose a lit train for the {tile}.", { tile });
  if (view.legal.length) return t("The {tile} cannot be laid now, but you can move it.", { tile });
  return t("Move the {tile} while you wait, or turn it round.", { tile });
}

/** @param {Playing} state @param {string[]} line */
export function hinted(state, line) {
  const tiles = lays(line);
  if (!tiles.length)
    return { draw: t("Draw a tile."), pass: t("Pass.") }[line[0]] ?? t("Press Done.");
  const [{ tile, train }] = tiles;
  if (tiles.length > 1)
    return tn("Lay a chain of %n tile(s), starting with the {tile}.", tiles.length, { tile });
  if (train === state.you) return t("Lay the {tile} on your own train.", { tile });
  if (train === MEXICAN) return t("Lay the {tile} on the Mexican train.", { tile });
  return t("Lay the {tile} on {name}’s train.", { tile, name: nameOf(state, train) });
}

/** @param {Playing} state */
export function roundStart(state) {
  const { round_number: round, engine, starter, hunt } = state.view;
  const fields = { round, engine, name: nameOf(state, starter) };
  const drawn = hunt.filter((seat) => seat === state.you).length;
  const hunted = drawn ? ` ${tn("You drew %n tile(s) in the hunt for the engine.", drawn)}` : "";
  const start = t("Round {round}: the engine is {engine}-{engine}.", fields);
  return `${start} ${starter === state.you ? t("You begin.") : t("{name} begins.", fields)}${hunted}`;
}

/** A turn, or a part of one. @param {Playing} state @param {TableEvent[]} events */
export function happened(state, events) {
  return events
    .map((event, index) => {
      if (event[0] !== "drew") return sentence(state, event);
      if (events[index - 1]?.[0] === "drew") return "";
      const count = [...events.slice(index), [""]].findIndex(([kind]) => kind !== "drew");
      if (event[1] === state.you) return tn("You drew %n tile(s).", count);
      return tn("{name} drew %n tile(s).", count, { name: nameOf(state, event[1]) });
    })
    .filter(Boolean)
    .join(" ");
}

/** A turn in a line or two. @param {Playing} state @param {TableEvent[]} events */
export function inBrief(state, events) {
  const [kind, seat] = events[events.length - 1];
  if (kind !== "done") return happened(state, events.slice(-3));
  const count = events.filter(([each]) => each === "laid").length;
  if (seat === state.you) return tn("You opened with %n tile(s).", count);
  return tn("{name} opened with %n tile(s).", count, { name: nameOf(state, seat) });
}

/** @param {Playing} state @param {TableEvent} event */
function sentence(state, [kind, seat, tile, train = 0]) {
  const fields = { name: nameOf(state, seat), owner: nameOf(state, train), tile };
  const isYou = seat === state.you;
  switch (kind) {
    case "laid":
      if (train === MEXICAN) {
        return isYou
          ? t("You laid {tile} on the Mexican train.", fields)
          : t("{name} laid {tile} on the Mexican train.", fields);
      }
      if (train === seat) {
        return isYou
          ? t("You laid {tile} on your train.", fields)
          : t("{name} laid {tile} on their own train.", fields);
      }
      if (train === state.you) return t("{name} laid {tile} on your train.", fields);
      return isYou
        ? t("You laid {tile} on {owner}’s train.", fields)
        : t("{name} laid {tile} on {owner}’s train.", fields);
    case "passed":
      return isYou ? t("You passed.") : t("{name} passed.", fields);
    case "done":
      return isYou ? t("You finished your opening.") : t("{name} finished their opening.", fields);
    case "marker_on":
      return isYou ? t("Your train is open to all.") : t("{name}’s train is open to all.", fields);
    case "marker_off":
      return t("The marker comes off.");
    case "double_opened":
      return t("The double is open.");
    case "double_covered":
      return t("The {tile} is covered.", fields);
    case "double_lapsed":
      return t("The {tile} can never be covered, so it binds nobody.", fields);
    case "last_tile":
      return isYou ? t("You have one tile left.") : t("{name} has one tile left.", fields);
    case "went_out":
      return isYou ? t("You went out!") : t("{name} went out!", fields);
    case "blocked":
      return t("Nobody can lay a tile: the round is blocked.");
  }
  return "";
}

/** How the round ended. @param {Playing} state */
export function roundResult(state) {
  const out = state.view.went_out;
  const names = namesOf(state, out);
  if (!out.length) return t("The round is blocked: nobody can play.");
  if (out.length > 1) return t("Domino! {names} went out.", { names });
  return out[0] === state.you
    ? t("Domino! You went out.")
    : t("Domino! {name} went out.", { name: names });
}

/** How the match ended, or else the round. @param {Playing} state */
export function result(state) {
  const names = namesOf(state, state.winners);
  if (!state.winners.length) return roundResult(state);
  if (state.winners.length > 1) return t("{names} share the win!", { names });
  return state.winners[0] === state.you
    ? t("You win the match!")
    : t("{name} wins the match!", { name: names });
}

/** @param {Refusal} refusal */
export function refused({ cause, reason, fault, message, tile, number }) {
  const fields = { tile, number };
  /** @type {Record<string, string>} By a reason or a fault, or else by a cause. */
  const texts = {
    round_over: t("The round is over."),
    not_your_turn: t("It is not your turn yet."),
    opening_own_train: t("Your opening is laid on your own train only."),
    cover_double: t("The double {number} must be covered first.", fields),
    own_train_first: t("Start your own train first: it needs the number {number}.", fields),
    train_closed: t("That train has no marker, so only its owner may use it."),
    no_match: t("The {tile} does not fit: that train needs the number {number}.", fields),
    mexican_after_first_turns: t("The Mexican train is closed until everyone has had a turn."),
    mexican_after_all_started: t("The Mexican train is closed until everyone has started a train."),
    locked: t("The host has locked this table. Ask them to let you in."),
    used: t("That link works only once. Ask the host for a new one."),
    key: t("That is not this club’s key."),
    closed: t("The host has closed the table."),
    unavailable: t("The table cannot save just now. Please try again."),
    full: t("This table has no room for anyone else."),
    empty: t("Please type your name."),
    too_long: t("That name is too long. Please use a shorter one."),
    bad_name: t("That name cannot be shown. Please use ordinary letters."),
    name_taken: t(
      "Someone at this table has that name. If that is you, ask the host for your seat back.",
    ),
    illegal: t("That move is not possible now."),
    stale: t("The table has moved on. Please look again."),
    not_allowed: t("That is not allowed at this table now."),
    unknown_token: t("You no longer have a seat at this table."),
    no_table: t("There is no table at this link. Ask the host for a new one."),
    too_many: t("The table is busy. Please wait a moment and try again."),
    unreachable: t("The table did not answer. Check your connection and try again."),
  };
  return texts[reason ?? fault ?? ""] ?? texts[cause] ?? message ?? cause;
}
