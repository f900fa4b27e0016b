// Made by tools/make_page_types.py from mextrain/host/wire.py. Do not edit.

export interface ActRequest {
  do: string;
  at?: string | null;
  id?: string;
}

export interface CardEntry {
  who: string;
  text: string;
  was: number | null;
}

export interface CardRequest {
  pad: number;
  round: number;
  entries: Array<CardEntry>;
}

export interface HostRequest {
  do: string;
  at?: string | null;
  id?: string;
  rules?: string | Record<string, any>;
  rules_name?: string | null;
  seats?: Array<SeatRequest | string | null>;
  aids?: Array<"arrange" | "hint" | "undo">;
  pace?: "relaxed" | "normal" | "brisk" | "instant";
  grows?: boolean;
  who?: string;
}

export interface JoinRequest {
  protocol: number;
  name?: string | null;
  watch?: boolean | null;
  sit?: boolean | null;
  ask?: boolean | null;
  seat?: string;
}

export interface OpenAnswer {
  link: string;
}

export interface OpenRequest {
  rules?: string | Record<string, any>;
  rules_name?: string | null;
  seats?: Array<SeatRequest | string | null>;
  aids?: Array<"arrange" | "hint" | "undo">;
  pace?: "relaxed" | "normal" | "brisk" | "instant";
  grows?: boolean;
  key?: string | null;
}

export interface SeatRequest {
  guest?: string;
  name?: string;
  level?: string;
  token?: string;
}

export interface TableState {
  log?: Array<Array<[string, number] | [string, number, string | null, number]>>;
  returnable?: Array<string>;
  bare_doubles?: Array<string>;
  worth?: number;
  kind?: string;
  day?: string | null;
  assisted?: boolean;
  totals?: Array<number>;
  places?: Array<number>;
  winners?: Array<number>;
  sheet?: WireSheet;
  dropped?: Array<number>;
  can?: Array<string>;
  hint?: WireHint;
  train?: Array<string>;
  link?: string;
  protocol: number;
  page: string;
  v: string;
  at: string;
  phase: "lobby" | "play" | "scores" | "over" | "closed";
  you: number | null;
  host: boolean;
  rules: Record<string, any>;
  rules_name: string | null;
  seats: Array<WireSeat>;
  view: WireView | null;
  scores: Array<Array<number>>;
  hands: Array<Array<string>> | null;
  record: Record<string, any> | null;
  offers: Array<string>;
  allowed: Array<string>;
  said: Array<[number, number | null, string]>;
  told: Array<[number, number | null, string]>;
  locked: boolean;
  pace: string;
  watchers: number;
  waiting: Array<WireKnock>;
  match?: string | null;
  acting?: Array<number>;
  done?: Array<string>;
  grows?: boolean;
  waits_for_start?: boolean;
  asked?: "waiting" | "later" | "refused" | null;
  last?: WireSheet | null;
  tally?: Array<WireTally>;
  words?: WireWords;
}

export interface WireBubble {
  number: number;
  seat: number | null;
  text: string;
}

export interface WireCard {
  pad: number;
  title: string;
  note: string;
  doubt: string;
  seconds: number | null;
  names: Array<string>;
  cells: Array<Array<number | "away" | null>>;
  sheet: WireSheet;
  totals: Array<number>;
  places: Array<number>;
}

export interface WireHint {
  line: Array<string>;
  plan: Array<string>;
  text?: string;
}

export interface WireKnock {
  number: number;
  name: string;
  seat?: number | null;
  new_seat?: boolean;
  computer?: number | null;
}

export interface WireRefusal {
  cause: string;
  message: string;
  reason?: string;
  fault?: string;
  tile?: string | null;
  number?: number | null;
}

export interface WireRound {
  engine: number;
  scores: Array<number>;
  went_out: Array<number>;
}

export interface WireSeat {
  name: string | null;
  level: string | null;
  away: boolean;
  aids: Array<string>;
  here: boolean;
  ready: boolean;
  empty: boolean;
  local: boolean;
  expected: string | null;
  who?: string;
}

export interface WireSheet {
  rules: Record<string, any>;
  seats: Array<Record<string, any>>;
  rounds: Array<WireRound>;
  is_over: boolean;
  ended_early: boolean;
  missed?: Array<Array<number>>;
  extended_to?: number;
}

export interface WireTally {
  name: string;
  played: number;
  wins: number;
  points: number;
}

export interface WireTrain {
  tiles: Array<string>;
  end: number;
  marked: boolean;
}

export interface WireView {
  seat: number | null;
  rules: Record<string, any>;
  round_number: number;
  past_scores: Array<Array<number>>;
  engine: number;
  starter: number;
  hunt: Array<number>;
  hand: Array<string>;
  hand_counts: Array<number>;
  boneyard_count: number;
  trains: Array<WireTrain>;
  open_doubles: Array<number>;
  opened: Array<boolean>;
  turn: number | null;
  targets: Array<number>;
  must_cover: number | null;
  laid_this_turn: number;
  has_drawn: boolean;
  went_out: Array<number>;
  history: Array<[number, string, Array<number>]>;
  legal: Array<string>;
  absent: Array<number>;
}

export interface WireWords {
  language: string;
  numerals: boolean;
  sides: Array<Array<number>>;
  at_once: boolean;
  title: string;
  sizes: string;
  aids: string;
  notes: Array<string>;
  awaited: string;
  messages: Array<WireBubble>;
  place: string;
  questions: Array<string>;
  evening: string;
  status: string;
  start: string;
  log: Array<string>;
  latest: string;
  round_result: string;
  why: string;
}
