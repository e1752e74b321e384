import assert from "node:assert/strict";
import { test } from "node:test";
import { placeBubble } from "../src/online/screens/bubble-places.js";

const BOARD = { width: 390, height: 390 };
const SIZE = { width: 150, height: 40 };

test("a bubble lies on the board, at the edge beside its seat", () => {
  assert.deepEqual(placeBubble(SIZE, { x: 20, y: -24 }, BOARD, []), { x: 6, y: 6 });
  assert.deepEqual(placeBubble(SIZE, { x: 200, y: 414 }, BOARD, []), { x: 125, y: 344 });
});

test("a neighbour's bubble moves it further in, and not along to another seat", () => {
  const corner = placeBubble(SIZE, { x: 120, y: -24 }, BOARD, [{ x: 6, y: 6, ...SIZE }]);
  assert.deepEqual(corner, { x: 45, y: 54 });
});

test("a bubble that would cover another, or leave the board, has no place", () => {
  const seat = { x: 20, y: -24 };
  assert.equal(
    placeBubble(SIZE, seat, BOARD, [{ x: 0, y: 20, width: 390, height: 350 }]),
    undefined,
  );
  assert.equal(placeBubble({ width: 400, height: 40 }, seat, BOARD, []), undefined);
});
