import assert from "node:assert/strict";
import { test } from "node:test";
import { orient } from "../src/board/orientation.js";
import { seatPlaces } from "../src/board/seat-places.js";

const COLOURS = ["yellow", "blue", "red", "green", "orange", "purple", "cyan", "pink"];

function places(arms, arrangement, { facing = "yellow", direction = "counter-clockwise" } = {}) {
  const angle = Math.PI / arms;
  const nest = [10 + 8 * Math.sin(angle), 10 + 8 * Math.cos(angle)];
  const shape = { size: 20, colours: COLOURS.slice(0, arms), corner: [20, 20], nest };
  return seatPlaces(orient(shape, { facing, direction }), arrangement);
}

test("each colour sits beside its nest, however the board is turned", () => {
  const rows = (top, bottom) => ({ top, bottom, left: [], right: [] });
  assert.deepEqual(places(4, "rows"), rows(["red", "blue"], ["green", "yellow"]));
  const mirrored = places(4, "rows", { facing: "red", direction: "clockwise" });
  assert.deepEqual(mirrored, rows(["green", "yellow"], ["red", "blue"]));
});

test("on a flat tablet each colour has the side that its arm points to", () => {
  const sides = { bottom: ["yellow"], right: ["blue"], top: ["red"], left: ["green"] };
  assert.deepEqual(places(4, "around"), sides);
});

test("the larger boards share their seats out evenly", () => {
  const counts = (...given) => Object.values(places(...given)).map((edge) => edge.length);
  assert.deepEqual(counts(6, "rows"), [3, 0, 3, 0]);
  assert.deepEqual(counts(6, "columns"), [0, 3, 0, 3]);
  assert.deepEqual(counts(8, "rows"), [4, 0, 4, 0]);
  assert.deepEqual(counts(8, "around"), [2, 2, 2, 2]);
});
