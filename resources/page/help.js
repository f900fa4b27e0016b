// How to play under this table's rules. The server words it, as it does for the game's window.

import { locomotive, namedTile, seatColours, showsNumerals } from "./art.js";
import { h } from "./dom.js";
import { update } from "./model.js";
import { language, refused, t } from "./words.js";

/**
 * @import {Lying, State} from "./wire.js"
 * @typedef {{caption: string, engine: number | null, train: Lying[], hand: Lying[], marked: boolean}} Picture
 * @typedef {string | {text: string} | {texts: string[]} | {rows: string[][]} | Picture} Block
 * @typedef {{title: string, blocks: Block[]}} Topic
 */

/** @type {{address: string, topics: Topic[] | null, hasFailed: boolean}} */
let fetched = { address: "", topics: null, hasFailed: false };

/** @param {State} state */
function topicsFor({ rules }) {
  const query = new URLSearchParams({ language: language(), rules: JSON.stringify(rules) });
  const address = new URL(`help?${query}`, import.meta.url).href;
  if (address !== fetched.address) {
    fetched = { address, topics: null, hasFailed: false };
    const asked = fetched;
    fetch(address)
      .then((response) => (response.ok ? response.json() : Promise.reject(response)))
      .then(
        (topics) => (asked.topics = topics),
        () => (asked.hasFailed = true),
      )
      .then(() => update());
  }
  return fetched;
}

/** @param {State} state */
export function help(state) {
  const { topics, hasFailed } = topicsFor(state);
  const retry = () => {
    fetched.address = "";
    update();
  };
  const numerals = showsNumerals(state);
  return [
    hasFailed && [
      h("p.problem", refused({ cause: "unreachable" })),
      h("button", { onclick: retry }, t("Try again")),
    ],
    [ownTopic(state), ...(topics ?? [])].map(({ title, blocks }) =>
      h(
        "details",
        { key: title },
        h("summary", title),
        blocks.map((each) => block(each, numerals)),
      ),
    ),
  ];
}

/** @param {State} state @returns {Topic} */
function ownTopic(state) {
  const blocks = [
    t(
      "On your turn, the tiles that you can lay are raised, and their trains are lit. Tap a tile and then a train, or drag the tile there.",
    ),
    t(
      "The large number is what a train needs next. It is red on an open double. A locomotive beside a name opens that train to all, and a blue line marks what was laid since your turn. Tap a train to see all of it.",
    ),
    t(
      "The upper row of your rack is for planning, also while others play. A red line shows where the plan does not join. Nobody else sees it.",
    ),
    t(
      "Your seat is kept if your phone sleeps or you close this page. Open the same link in the same browser to come back.",
    ),
    { text: t("Keyboard") },
    t(
      "The arrow keys go through your tiles. Enter picks one up, and Enter on a train lays it. Shift with an arrow moves a tile, F turns it round, and Escape puts it down.",
    ),
    state.words.aids,
  ];
  return { title: t("Using this page"), blocks };
}

/** @param {Block} each @param {boolean} numerals */
function block(each, numerals) {
  if (typeof each === "string") return h("p", each);
  if ("text" in each) return h("h3", each.text);
  if ("texts" in each)
    return h(
      "ol",
      each.texts.map((text) => h("li", text)),
    );
  if ("rows" in each)
    return h(
      "dl",
      each.rows.map(([name, value]) => [h("dt", name), h("dd", value)]),
    );
  const { engine, train, hand, marked, caption } = each;
  return h(
    "figure",
    h(
      "div.cloth",
      { vars: seatColours(0) },
      engine !== null &&
        h("span.station", namedTile([engine, engine], { numerals, upright: true })),
      train.map((lying) => namedTile(lying, { numerals, upright: lying[0] === lying[1] })),
      marked && locomotive(),
      hand.length > 0 &&
        h(
          "span.held",
          hand.map((lying) => namedTile(lying, { numerals })),
        ),
    ),
    h("figcaption", caption),
  );
}
