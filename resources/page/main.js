// Starts the page of a table. docs/architecture.md describes its modules.

import { listenForDrags } from "./dragging.js";
import { link, reclaim } from "./intents.js";
import { onKey } from "./keys.js";
import { drawWith, model, update } from "./model.js";
import { dress } from "./preferences.js";
import { draw } from "./screen.js";
import { allowSound } from "./sounds.js";
import { loadWords } from "./words.js";

/** A phone that locks loses its request without a word, so each waking asks afresh. */
function wake() {
  if (!document.hidden && model.trouble?.cause !== "unknown_token") link.listen();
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
  addEventListener("keydown", onKey);
  addEventListener("resize", () => update());
  addEventListener("hashchange", enter);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, allowSound);
  enter();
}

dress();
loadWords().then(start, () => setTimeout(() => location.reload(), 3000));
