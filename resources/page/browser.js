// What the page asks of the browser around it: its Back button, and a screen that stays on.

import { model, update } from "./model.js";

let isGoingBack = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** @returns {number} */
const depth = () => history.state?.sheets ?? 0;

/** Give each open sheet an entry in the browser's history, so that Back closes it. */
export function followSheets() {
  if (isGoingBack) return;
  const open = model.sheets.length;
  for (let sheets = depth() + 1; sheets <= open; sheets++)
    history.pushState({ ...history.state, sheets }, "");
  isGoingBack = depth() > open;
  if (isGoingBack) history.go(open - depth());
}

export function onBack() {
  const isOwn = isGoingBack;
  isGoingBack = false;
  update(isOwn ? {} : { sheets: model.sheets.slice(0, depth()), problem: "" });
}

/** Only a page on HTTPS may do so, and the browser ends it whenever the page is hidden. */
export function keepAwake() {
  const isWanted = !document.hidden && ["play", "scores"].includes(model.state?.phase ?? "");
  if (isWanted && "wakeLock" in navigator) {
    wakeLock ??= navigator.wakeLock.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}
