import assert from "node:assert/strict";
import { test } from "node:test";
import { viewOfMoves } from "../src/board/framing.js";

const whole = { left: 0, top: 0, width: 30 };
const move = (x, y) => [
  [x, y],
  [x, y - 3],
];
const shows = ({ left, top, width }, points) =>
  points.every(([x, y]) => x > left && x < left + width && y > top && y < top + width);

test("squares that are large enough are never zoomed", () => {
  assert.equal(viewOfMoves(whole, 30, [move(15, 28)], 0), whole);
});

test("the view holds every move that is near the others, and stays on the board", () => {
  const moves = [move(13, 29), move(17, 24)];
  const view = viewOfMoves(whole, 25, moves, 1);
  assert.ok(view.width < whole.width / 2 && shows(view, moves.flat()));
  assert.equal(view.top + view.width, whole.width);
});

test("moves that are far apart are all shown until one is looked at", () => {
  const moves = [move(15, 29), move(15, 4)];
  assert.equal(viewOfMoves(whole, 25, moves), whole);
  const view = viewOfMoves(whole, 25, moves, 1);
  assert.ok(view.width < whole.width / 2 && shows(view, moves[1]));
});
