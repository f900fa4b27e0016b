// The sheets that slide over a screen. Not <dialog>, which the first iOS 15 lacks.

import { showsNumerals } from "./art.js";
import { h } from "./dom.js";
import { help } from "./help.js";
import { hostControls, moreRounds } from "./hosting.js";
import { act, changeLanguage } from "./intents.js";
import { nameForm, namesToPick } from "./lobby.js";
import { askFirst, closeSheet, model, openSheet, update } from "./model.js";
import { button, choice, field, iconButton, person, tick } from "./parts.js";
import { prefer, preferences } from "./preferences.js";
import { tools } from "./rack.js";
import { scoreSheet } from "./scores.js";
import { allowSound, chime } from "./sounds.js";
import { trainTitle, wholeTrain } from "./trains.js";
import { playing, turns } from "./wire.js";
import { catalogue, language, t } from "./words.js";

/**
 * @import {Child} from "./dom.js"
 * @import {Playing, State} from "./wire.js"
 */

/** The topmost open sheet, if there is one. */
export function sheet() {
  const name = model.sheets[model.sheets.length - 1];
  const shown = name && contents(name);
  if (!shown) return null;
  const [title, body] = shown;
  return h(
    "div.veil",
    {
      onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && closeSheet(),
    },
    h(
      "div.sheet",
      { key: name, role: "dialog", "aria-modal": true, "aria-labelledby": "sheet-title" },
      h(
        "header",
        h("h2", { id: "sheet-title", tabindex: -1 }, title),
        iconButton("close", t("Close"), closeSheet),
      ),
      model.problem && h("p.problem", { role: "alert" }, model.problem),
      h("div.body", ...body),
    ),
  );
}

/** @param {string} name @returns {[string, Child[]] | null} */
function contents(name) {
  const { state } = model;
  if (name === "settings") return [t("Language and look"), settings()];
  if (!state) return null;
  if (name === "question") return [model.question.text, [answers()]];
  if (name === "menu") return [t("Menu"), menu(state)];
  if (name === "help") return [t("How to play"), help(state)];
  if (name === "say") return [t("Say something"), [sayings()]];
  if (name === "seat") return state.you === null ? [t("Take a seat"), [nameForm()]] : null;
  if (name === "names")
    return state.you === null ? [t("Pick your name"), namesToPick(state)] : null;
  if (name === "extend") return state.phase === "over" ? [t("Keep playing"), moreRounds()] : null;
  if (name === "host") return [t("Run the table"), hostControls(state)];
  const dealt = playing(state);
  if (!dealt) return null;
  if (name === "scores") return [t("Score sheet"), scoreSheet(dealt)];
  if (name === "log") return [t("Move log"), [log(dealt)]];
  if (name === "train") return [trainTitle(dealt, model.shownTrain), wholeTrain(dealt)];
  return [
    t("Your hand"),
    tools(dealt).map((tool) => button(tool.name, tool.label, closing(tool.run))),
  ];
}

/** @param {() => unknown} run */
const closing = (run) => () => {
  update({ sheets: [] });
  run();
};

/** @param {State} state */
function menu(state) {
  const opener = (/** @type {string} */ name, /** @type {string} */ label) =>
    button(name, label, () => openSheet(name));
  // In a match a stand-in keeps the seat, so there is nothing to ask first.
  const leave = state.view
    ? closing(() => act("step_out"))
    : () =>
        askFirst(
          t("Give up your seat?"),
          t("Leave the table"),
          closing(() => act("leave")),
        );
  const isOpen = state.phase !== "closed";
  return [
    state.host && isOpen && opener("host", t("Run the table")),
    opener("help", t("How to play")),
    state.view && [opener("scores", t("Score sheet")), opener("log", t("Move log"))],
    opener("settings", t("Language and look")),
    state.you === null && isOpen && opener("seat", t("Take a seat")),
    state.you !== null &&
      isOpen &&
      state.phase !== "over" &&
      !state.seats[state.you].away &&
      button("leave", t("Leave the table"), leave),
    h("p.note", state.words.aids),
  ];
}

function answers() {
  const { yes, run } = model.question;
  const agree = () => {
    closeSheet();
    run();
  };
  return h("div.pairs", button("no", t("Cancel"), closeSheet), button("yes", yes, agree, true));
}

function sayings() {
  const buttons = Object.entries(catalogue.phrases).map(([key, text]) =>
    button(
      `say:${key}`,
      text,
      closing(() => act(`say:${key}`)),
    ),
  );
  return h("div.sayings", buttons);
}

/** The round's turns, the latest first. @param {Playing} state */
function log(state) {
  const lines = turns(state).map(({ seat, text }, index) =>
    h("li", { key: index }, person(state, seat), h("p", text)),
  );
  return h("ul.people.log", { tabindex: 0 }, lines.reverse(), h("li", h("p", state.words.start)));
}

function settings() {
  /** @param {Parameters<typeof prefer>[0]} changes */
  const change = (changes) => {
    prefer(changes);
    update();
  };
  const speak = (/** @type {string} */ code) => {
    prefer({ language: code });
    changeLanguage();
  };
  const toggleSound = () => {
    change({ sound: !preferences.sound });
    allowSound();
    chime();
  };
  const faces = model.state && showsNumerals(model.state) ? "numerals" : preferences.faces;
  const themes = { dark: t("Dark"), light: t("Light"), contrast: t("High contrast") };
  return [
    field(t("Language"), choice("language", catalogue.languages, language(), speak)),
    field(
      t("Tiles"),
      choice("faces", { pips: t("Pips"), numerals: t("Numerals") }, faces, (value) =>
        change({ faces: value }),
      ),
    ),
    field(
      t("Theme"),
      choice("theme", themes, document.documentElement.dataset.theme ?? "", (theme) =>
        change({ theme }),
      ),
    ),
    tick("large", t("Large print"), preferences.large, () => change({ large: !preferences.large })),
    tick("sound", t("Chime on my turn"), preferences.sound, toggleSound),
  ];
}
