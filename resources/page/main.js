// Starts the page of a table. docs/architecture.md describes its modules.

import { keepAwake, onBack } from "./browser.js";
import { listenForDrags } from "./dragging.js";
import { changeLanguage, link, reclaim } from "./intents.js";
import { onKey } from "./keys.js";
import { followOtherTabs } from "./memory.js";
import { drawWith, update } from "./model.js";
import { recallRack } from "./news.js";
import { loadPreferences, preferences } from "./preferences.js";
import { draw } from "./screen.js";
import { allowSound } from "./sounds.js";
import { ignoreSecondTaps } from "./taps.js";
import { loadWords } from "./words.js";

/** A phone that locks loses its request without a word, so each waking asks afresh. */
function wake() {
  if (!document.hidden) link.listen();
  keepAwake();
}

function followTab() {
  const { language } = preferences;
  loadPreferences();
  if (preferences.language !== language) changeLanguage();
  recallRack();
  update();
}

function enter() {
  const code = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!code) return link.listen();
  history.replaceState(null, "", location.pathname);
  return reclaim(code);
}

function start() {
  drawWith(draw);
  update();
  listenForDrags();
  ignoreSecondTaps();
  followOtherTabs(followTab);
  addEventListener("keydown", onKey);
  addEventListener("resize", () => update());
  addEventListener("popstate", onBack);
  addEventListener("hashchange", enter);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, allowSound);
  enter();
}

loadPreferences();
loadWords().then(start);
