import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesInMotion, piles } from "../src/board/motion.js";

const piece = (id, x, colour = "red") => ({ id, colour, at: [x, 0], radius: 0.5 });

test("pieces that no travel names glide for the whole time", () => {
  const [before, after] = [0, 10].map((x) => [piece(0, x), piece(1, x + 2)]);
  const long = { piece: 1, via: Array(5).fill([0, 0]), time: 1, struck: false };
  for (const travel of [undefined, long]) {
    assert.deepEqual(piecesInMotion(before, after, travel, 0.5, true)[0].at, [5, 0]);
  }
});

test("a pile counts the pieces of one colour at one point", () => {
  const counted = piles([piece(0, 1), piece(1, 1), piece(2, 3), piece(4, 1, "blue")]);
  assert.deepEqual(
    counted.map(({ count }) => count),
    [2, 1, 1],
  );
});
