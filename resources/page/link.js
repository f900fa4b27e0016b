// The connection to a table: a held request for the state, and a post for each action.

import { pause } from "./dom.js";
import { keep, newToken, recall, tokenKey } from "./memory.js";
import { language } from "./words.js";

/**
 * @import {HostRequest, JoinRequest} from "./types.js"
 * @import {Refusal, State} from "./wire.js"
 */

// The table holds a request no longer than this, so that a dead connection soon shows.
const HELD_SECONDS = 5;
const PATIENCE_MS = 8_000;
const RETRY_MS = [300, 1000, 2000, 4000];
// Asking for a missing table counts as a wrong guess, of which few are allowed.
const MISSING_RETRY_MS = 30_000;
// These are sent for what their answer holds, which no later state makes up for.
const ASKING = /^(hint|arrange)/;

/** A request that the table refused, or with the cause "unreachable" did not answer. */
export class Refused extends Error {
  /** @param {Refusal} refusal @param {number} [waitMs] */
  constructor(refusal, waitMs = 0) {
    super(refusal.message);
    this.refusal = refusal;
    this.waitMs = waitMs;
  }
}

/** @param {unknown} error */
export function refusalOf(error) {
  if (error instanceof Refused) return error.refusal;
  throw error;
}

/**
 * The answer to one request: a POST if it has a body. Throws `Refused`.
 * @param {string} address
 * @param {string} token
 * @param {{body?: object, control?: AbortController}} [how]
 */
export async function request(address, token, { body, control = new AbortController() } = {}) {
  const timer = setTimeout(() => control.abort(), PATIENCE_MS);
  let response, answer;
  try {
    response = await fetch(`${address}${address.includes("?") ? "&" : "?"}language=${language()}`, {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
      signal: control.signal,
    });
    answer = await response.json();
  } catch {
    throw new Refused({ cause: "unreachable" });
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  const waitMs = 1000 * Number(response.headers.get("Retry-After"));
  throw new Refused({ cause: "unreachable", ...answer }, waitMs);
}

export class Link {
  /**
   * @param {(state: State) => void} onState
   * @param {(refusal: Refusal) => void} onTrouble Told each time that the state cannot be had.
   */
  constructor(onState, onTrouble) {
    this.onState = onState;
    this.onTrouble = onTrouble;
    /** The token to join with, unless another tab joins first. */
    this.spareToken = newToken();
    /** The `v` of the latest state. */
    this.version = "";
    this.control = new AbortController();
    /** Counts the calls of `listen`, of which only the latest goes on. */
    this.listener = 0;
    /** Shows each state to the latest post. @type {(state: State) => void} */
    this.watch = () => {};
  }

  get token() {
    return recall(tokenKey(location), this.spareToken);
  }

  /** Ask for the state afresh, and then for each change, until the token is refused. */
  async listen(after = "") {
    const listener = ++this.listener;
    this.control.abort();
    for (let failures = 0; listener === this.listener;) {
      const control = (this.control = new AbortController());
      const query = after && `?after=${encodeURIComponent(after)}&wait=${HELD_SECONDS}`;
      const answer = await request(`state${query}`, this.token, { control }).catch(
        (error) => error,
      );
      if (listener !== this.listener) return;
      if (!(answer instanceof Refused)) {
        this.take(answer);
        [after, failures] = [answer.v, 0];
        // A table that has closed may answer at once, and again and again, until it has stopped.
        if (answer.phase === "closed") await pause(RETRY_MS[2]);
        continue;
      }
      const { cause } = answer.refusal;
      // One dropped request is no news, as a phone's radio drops them all the time. A long silence is.
      if (failures || control.signal.aborted || cause !== "unreachable")
        this.onTrouble(answer.refusal);
      if (cause === "unknown_token") this.version = "";
      if (cause === "unknown_token" || (cause === "no_table" && !this.version)) return;
      const wait = cause === "no_table" ? MISSING_RETRY_MS : RETRY_MS[Math.min(failures++, 3)];
      await pause(Math.max(wait, answer.waitMs));
      after = "";
    }
  }

  /** @param {Omit<JoinRequest, "protocol">} details */
  async join(details) {
    keep(tokenKey(location), this.token);
    const body = { protocol: 1, ...details };
    // A watcher who asks for a seat is known to the table either way.
    const isKnown = this.version !== "";
    const state = await this.send(
      "join",
      body,
      (now) => !isKnown || now.you !== null || Boolean(now.asked),
    );
    this.take(state);
    this.listen(state.v);
    return state;
  }

  /**
   * Post once. It is never sent again, so that a phone which wakes makes no old move.
   * @param {"act" | "host"} address
   * @param {HostRequest} body
   */
  async post(address, body) {
    const [before, id] = [this.version, newToken()];
    const isDone = (/** @type {State} */ now) =>
      !ASKING.test(body.do) && Boolean(now.done?.includes(id));
    const state = await this.send(address, { ...body, id }, isDone);
    if (state.v !== this.version) {
      // Versions have no order, so if another state came meanwhile, only the table can say.
      if (before === this.version) this.take(state);
      this.listen(this.version);
    }
    return state;
  }

  /**
   * The answer to a post or, as that alone may be lost, any state which shows that it was done.
   * @param {string} address
   * @param {object} body
   * @param {(state: State) => boolean} isDone
   * @returns {Promise<State>}
   */
  send(address, body, isDone) {
    return new Promise((resolve, reject) => {
      this.watch = (state) => void (isDone(state) && resolve(state));
      request(address, this.token, { body }).then(resolve, async (error) => {
        const isLost = refusalOf(error).cause === "unreachable";
        const state = isLost && (await request("state", this.token).catch(() => null));
        if (state && isDone(state)) resolve(state);
        else reject(error);
      });
    });
  }

  /** @param {State} state */
  take(state) {
    this.version = state.v;
    // So that the seat outlasts a clearing of the browser's storage while the page is open.
    this.spareToken = this.token;
    this.onState(state);
    this.watch(state);
  }
}
