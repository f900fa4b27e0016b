import assert from "node:assert/strict";
import { test } from "node:test";

import { fitHand, fitTrains, leastFelt, shortNames } from "../../../resources/page/fit.js";

const within = (letters) => (text) => [...text].length <= letters;

test("a name is shortened to what tells it from the others", () => {
  const cases = [
    [12, "Grandma Rose, Grandpa Joe", "Grandma Rose, Grandpa Joe"],
    [10, "Grandma Rose, Grandpa Joe", "Grandma R., Grandpa J."],
    [4, "Grandma Rose, Grandpa Joe", "Rose, Joe"],
    [7, "Mary Jones, Mary James", "Jones, James"],
    [5, "Mary, Mary Ann, Ann", "Mary, Ma…nn, Ann"],
    [6, "Alexandra, Alexander, Bartholomew", "Ale…ra, Ale…er, Barth…"],
    [4, "Player 1 here, Player 2 here", "P1, P2"],
    [3, "😀😀😀😀, Bo", "😀😀…, Bo"],
  ];
  for (const [letters, names, wanted] of cases)
    assert.equal(shortNames(names.split(", "), within(letters)).join(", "), wanted);
});

test("a large tile is a fifth larger, and no tile is too small for a finger", () => {
  for (const wellWidth of [259, 312, 367, 382, 812])
    for (const wellHeight of [100, 160, 300])
      for (let count = 1; count <= 50; count++) {
        const [usual, large] = [false, true].map(
          (isLarge) => fitHand({ wellWidth, wellHeight }, count, isLarge).unit,
        );
        assert.ok(usual >= 23 && large >= 1.2 * usual, `${[wellWidth, wellHeight, count]}`);
      }
});

test("every train fits the height that is kept for them", () => {
  for (const rem of [16, 19.5])
    for (const [feltWidth, shared] of [
      [320, 270],
      [375, 370],
      [390, 480],
      [820, 900],
    ])
      for (let count = 3; count <= 11; count++) {
        const feltHeight = leastFelt({ rem, feltWidth, shared }, count);
        const { columns, height } = fitTrains({ rem, feltWidth, feltHeight }, count);
        assert.ok(height * Math.ceil(count / columns) <= feltHeight - 8);
        assert.ok(feltHeight < 0.7 * shared);
      }
});

test("a watcher's tiles start large, and shrink as a train grows", () => {
  const room = { rem: 27, feltWidth: 1920, feltHeight: 880 };
  const [short, middling, long] = [1, 12, 40].map((tiles) => fitTrains(room, 5, tiles));
  assert.ok(short.unit > middling.unit && middling.unit > long.unit && long.unit > room.rem);
  assert.ok(12 * (2 * middling.unit + 2) <= middling.track);
});
