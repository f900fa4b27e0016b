import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as plan from "../../../resources/page/plan.js";
import { halves } from "../../../resources/page/wire.js";

const tiles = (text) => text.split(" ").filter(Boolean);
const rack = (planned, spare) => ({
  plan: tiles(planned).map(halves),
  spare: tiles(spare).map(halves),
});

for (const each of JSON.parse(readFileSync(new URL("../../plan_cases.json", import.meta.url)))) {
  test(`as in the window: ${each.name}`, () => {
    const shown = plan.including(rack(each.plan, ""), tiles(each.hand));
    assert.deepEqual(plan.layable(shown, each.start, tiles(each.bare)), tiles(each.lay));
  });
}

test("a tile turns to join the plan, but not among the spares", () => {
  const [before, hand] = [rack("9-5", "7-5 3-1"), tiles("9-5 7-5 3-1")];
  const put = (row) => plan.moved(before, "7-5", { row, index: Infinity }, hand, 9);
  assert.deepEqual(put("plan"), rack("9-5 5-7", "3-1"));
  assert.deepEqual(put("spare"), rack("9-5", "3-1 7-5"));
});

test("a laid tile keeps its place unseen, and does not count in an index", () => {
  const hand = tiles("5-3 3-1 2-0");
  const after = plan.moved(rack("9-5 5-3 3-1", "2-0"), "2-0", { row: "plan", index: 1 }, hand, 5);
  assert.deepEqual(after, rack("9-5 5-3 2-0 3-1", ""));
  assert.deepEqual(plan.only(after, hand), rack("5-3 2-0 3-1", ""));
});

test("a new plan sends the rest of the old one to the spares", () => {
  const after = plan.withPlan(rack("4-4 5-2", "9-5 1-0"), tiles("9-5 5-2"), 9);
  assert.deepEqual(after, rack("9-5 5-2", "1-0 4-4"));
});

test("sorting goes by number, and the second time by weight", () => {
  const hand = tiles("6-5 9-0 2-1");
  const first = plan.sorted(rack("", "5-6 2-1 9-0"), hand);
  assert.deepEqual(first, { rack: rack("", "9-0 6-5 2-1"), byWeight: false });
  assert.deepEqual(plan.sorted(first.rack, hand), {
    rack: rack("", "6-5 9-0 2-1"),
    byWeight: true,
  });
});
