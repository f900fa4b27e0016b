import assert from "node:assert/strict";
import { test } from "node:test";

import { chained, layMove, lays, MEXICAN, trainsFor } from "../../../resources/page/wire.js";

test("moves are taken apart and put together again", () => {
  const legal = ["12-5@0", "12-5@M", "5-1@10"];
  const again = lays([...legal, "done"]).map(({ tile, train }) => layMove(tile, train));
  assert.deepEqual(again, legal);
  assert.deepEqual(trainsFor({ legal }, "12-5"), [0, MEXICAN]);
});

test("each tile of a train meets the one before", () => {
  assert.equal(chained(["12-5", "5-5", "9-5", "9-0"], 12).join(" "), "12,5 5,5 5,9 9,0");
});
