// The page on which someone who knows a club's key opens a table, and finds those they opened.

import { h, show } from "./dom.js";
import { refusalOf, request } from "./link.js";
import { canKeep, followOtherTabs, keep, newToken, recall, tokenKey } from "./memory.js";
import { choice, field, masthead, section, tick, typed } from "./parts.js";
import { loadPreferences } from "./preferences.js";
import { catalogue, language, loadWords, refused, t, tn } from "./words.js";

/** @typedef {{link: string, opened: number, title: string}} Opened */

const OPENED_KEY = `opened ${location.pathname}`;
const MOST_SEATS = 10;

const form = {
  /** The name of a preset, or nothing for rules that are pasted. */
  rules: "family",
  pace: "normal",
  hasAids: false,
  seats: ["", "", "", ""],
  /** Of the tables that this browser has opened, by link. */
  phases: /** @type {Record<string, string>} */ ({}),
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
  const body = {
    key: typed("key"),
    pace: form.pace,
    grows: true,
    aids: form.hasAids ? ["hint", "arrange", "undo"] : [],
    seats: form.seats.map((level) => level || null),
  };
  try {
    const { title, ...rules } = await chosenRules();
    const answer = await request("../api/v1/tables", token, { body: { ...body, ...rules } });
    const link = new URL(`../${answer.link}`, location.href);
    keep(tokenKey(link), token);
    keep(OPENED_KEY, [{ link: link.href, opened: Date.now(), title }, ...opened()]);
    draw();
    // It stays busy while it leaves, or a second tap would open a second table.
    location.assign(link);
  } catch (error) {
    change({ isBusy: false, problem: refused(refusalOf(error)) });
  }
}

async function chosenRules() {
  if (form.rules) return { rules: form.rules, title: catalogue.presets[form.rules] };
  const query = new URLSearchParams({ text: typed("pasted"), players: `${form.seats.length}` });
  return request(new URL(`rules?${query}`, import.meta.url).href, "");
}

const opened = () => recall(OPENED_KEY, /** @type {Opened[]} */ ([]));

/** Mark the tables that are closed, and forget one that the server no longer has. */
async function askAfterTables() {
  for (const { link } of opened()) {
    const token = recall(tokenKey(new URL(link)), "");
    const { phase, cause } = await request(`${link}state`, token).catch(refusalOf);
    const others = opened().filter((each) => each.link !== link);
    if (cause === "no_table") keep(OPENED_KEY, others);
    change({ phases: { ...form.phases, [link]: phase } });
    // Asking for a missing table counts as a wrong guess, of which few are allowed.
    if (cause === "no_table") return;
  }
}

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
  const books = { ...catalogue.presets, "": t("House rules") };
  const paces = {
    relaxed: t("Relaxed"),
    normal: t("Normal"),
    brisk: t("Brisk"),
    instant: t("Instant"),
  };
  return h(
    "form.card",
    { onsubmit: open },
    h("h2", t("New game")),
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
      choice("rules", books, form.rules, (rules) => change({ rules })),
    ),
    !form.rules &&
      field(
        t("Paste the rules that you copied in the game"),
        h("textarea", { name: "pasted", rows: 4, maxlength: 2000 }),
      ),
    field(
      t("Players"),
      choice("players", Object.fromEntries(counts), String(form.seats.length), resize),
    ),
    h(
      "div.pairs",
      form.seats.map((level, seat) =>
        field(
          t("Seat {number}", { number: seat + 1 }),
          choice(`seat-${seat}`, kinds, level, (chosen) => (form.seats[seat] = chosen)),
        ),
      ),
    ),
    field(
      t("Pace"),
      choice("pace", paces, form.pace, (pace) => change({ pace })),
    ),
    tick("aids", t("Allow hints, Build my train and undo"), form.hasAids, () =>
      change({ hasAids: !form.hasAids }),
    ),
    form.problem && h("p.problem", { role: "alert" }, form.problem),
    h("button.main", { "data-do": "open" }, t("Open the table")),
  );
}

function draw() {
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
  const links = opened().map(({ link, opened: time, title }) =>
    h(
      "li",
      h("a", { href: link }, `${title} · ${dates.format(time)}`),
      form.phases[link] === "closed" && h("small", t("Closed")),
    ),
  );
  const yours = links.length > 0 && section(t("Your tables"), h("ul.people", links));
  const warning = t(
    "This browser keeps nothing, so it would forget that you are the host. Let this site store data, or use another browser.",
  );
  const opening = canKeep() ? openingForm() : h("p.card.problem", { role: "alert" }, warning);
  document.title = t("Mexican Train");
  show(h("main", h("div.page.door", masthead(), yours, opening)));
}

loadPreferences();
loadWords().then(() => {
  draw();
  askAfterTables();
  followOtherTabs(draw);
  addEventListener("pageshow", ({ persisted }) => {
    change({ isBusy: false });
    if (persisted) askAfterTables();
  });
});
