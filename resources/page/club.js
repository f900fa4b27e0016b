// The page on which someone who knows a club's key opens a table, and finds those they opened.

import { find, h, render } from "./dom.js";
import { refusalOf, request } from "./link.js";
import { followOtherTabs, keep, newToken, recall, tokenKey } from "./memory.js";
import { choice, field, masthead } from "./parts.js";
import { loadPreferences } from "./preferences.js";
import { catalogue, language, loadWords, refused, t, tn } from "./words.js";

/** @typedef {{link: string, opened: number, title: string}} Opened */

const OPENED_KEY = `opened ${location.pathname}`;
const MOST_SEATS = 10;

const form = {
  rules: "family",
  pace: "normal",
  hasAids: false,
  seats: ["", "", "", ""],
  problem: "",
  isBusy: false,
};

/** @param {Partial<typeof form>} changes */
function change(changes) {
  Object.assign(form, changes);
  draw();
}

/** @param {Event} event */
async function open(event) {
  event.preventDefault();
  if (form.isBusy) return;
  change({ isBusy: true, problem: "" });
  const token = newToken();
  const key = /** @type {HTMLInputElement} */ (find("[name=key]")).value;
  const body = {
    key,
    rules: form.rules,
    pace: form.pace,
    aids: form.hasAids ? ["hint", "arrange", "undo"] : [],
    seats: form.seats.map((level) => level || null),
  };
  try {
    const answer = await request("../api/v1/tables", token, { body });
    const link = new URL(`../${answer.link}`, location.href);
    keep(tokenKey(link), token);
    const title = catalogue.presets[form.rules];
    keep(OPENED_KEY, [{ link: link.href, opened: Date.now(), title }, ...opened()]);
    draw();
    // It stays busy while it leaves, or a second tap would open a second table.
    location.assign(link);
  } catch (error) {
    change({ isBusy: false, problem: refused(refusalOf(error)) });
  }
}

const opened = () => recall(OPENED_KEY, /** @type {Opened[]} */ ([]));

function openingForm() {
  const most = form.rules === "junior" ? 5 : MOST_SEATS;
  form.seats = form.seats.slice(0, most);
  const counts = Array.from({ length: most - 1 }, (_, index) => [
    index + 2,
    tn("%n player(s)", index + 2),
  ]);
  const resize = (/** @type {string} */ count) =>
    change({ seats: Array.from({ length: Number(count) }, (_, seat) => form.seats[seat] ?? "") });
  const computers = Object.entries(catalogue.levels).map(([key, level]) => [
    key,
    t("Computer, {level}", { level }),
  ]);
  const kinds = { "": t("Person"), ...Object.fromEntries(computers) };
  const paces = {
    relaxed: t("Relaxed"),
    normal: t("Normal"),
    brisk: t("Brisk"),
    instant: t("Instant"),
  };
  return h(
    "form.card",
    { onsubmit: open },
    h("h2", {}, t("Open a table")),
    field(
      t("The club’s key"),
      h("input", {
        name: "key",
        type: "password",
        required: true,
        autocomplete: "current-password",
      }),
    ),
    field(
      t("Rules"),
      choice("rules", catalogue.presets, form.rules, (rules) => change({ rules })),
    ),
    field(
      t("Players"),
      choice("players", Object.fromEntries(counts), String(form.seats.length), resize),
    ),
    h(
      "div.pairs",
      {},
      form.seats.map((level, seat) =>
        field(
          t("Seat {number}", { number: seat + 1 }),
          choice(`seat-${seat}`, kinds, level, (chosen) => (form.seats[seat] = chosen)),
        ),
      ),
    ),
    field(
      t("The computers’ pace"),
      choice("pace", paces, form.pace, (pace) => change({ pace })),
    ),
    h(
      "label.tick",
      {},
      h("input", {
        type: "checkbox",
        name: "aids",
        checked: form.hasAids,
        onchange: () => change({ hasAids: !form.hasAids }),
      }),
      t("Allow hints, Arrange and undo"),
    ),
    form.problem && h("p.problem", { role: "alert" }, form.problem),
    h("button.main", { "data-do": "open" }, t("Open the table")),
  );
}

function draw() {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const links = opened().map(({ link, opened: time, title }) =>
    h("li", {}, h("a", { href: link }, `${title} · ${dates.format(time)}`)),
  );
  const yours =
    links.length > 0 &&
    h("section.card", {}, h("h2", {}, t("Your tables")), h("ul.people", {}, links));
  document.title = t("Mexican Train");
  render(
    /** @type {HTMLElement} */ (find("#page")),
    h("main", {}, h("div.page.door", {}, masthead(), yours, openingForm())),
  );
}

loadPreferences();
loadWords().then(() => {
  draw();
  followOtherTabs(draw);
  addEventListener("pageshow", () => change({ isBusy: false }));
});
