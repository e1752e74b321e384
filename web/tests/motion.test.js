import assert from "node:assert/strict";
import { test } from "node:test";
import { piecesInMotion, piles, pop } from "../src/board/motion.js";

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

test("a piece that was struck reels, spins high, and is in its nest before the end", () => {
  const travel = { piece: 0, via: [], struck: true };
  const at = (progress) => piecesInMotion([piece(0, 0)], [piece(0, 10)], travel, progress, true)[0];
  assert.deepEqual(at(0.1).at, [0, 0]);
  assert.ok(at(0.5).lift > 3 && at(0.5).spin > 2 * Math.PI);
  assert.deepEqual(at(0.9).at, [10, 0]);
  assert.deepEqual(at(1), { ...piece(0, 10), lift: 0 });
});

test("under reduced motion a piece stands on each square in turn", () => {
  const travel = { piece: 0, via: [1, 2].map((x) => [x, 0]), struck: false };
  const seen = [0.1, 0.4, 0.6, 0.9].map((progress) => {
    const [{ at, lift }] = piecesInMotion([piece(0, 0)], [piece(0, 3)], travel, progress, false);
    return [at[0], lift];
  });
  assert.deepEqual(
    seen,
    [1, 2, 2, 3].map((x) => [x, 0]),
  );
});

test("a size that pops is never negative, which a canvas refuses, and comes to rest at 1", () => {
  for (let share = 0; share < 1; share += 0.01) assert.ok(pop(share) > 0);
  assert.deepEqual([1, 7].map(pop), [1, 1]);
});
