import assert from "node:assert/strict";
import { test } from "node:test";
import { BoundedMap, tokenBucket } from "../src/online/rate-limits.js";

function bucketWithClock(t, perSecond, burst) {
  const clock = { now: 0 };
  t.mock.method(performance, "now", () => clock.now);
  return [tokenBucket(perSecond, burst), clock];
}

test("a bucket allows a burst, and then only its rate", (t) => {
  const [spend, clock] = bucketWithClock(t, 10, 3);
  assert.deepEqual([spend(), spend(), spend(), spend()], [true, true, true, false]);
  clock.now = 99;
  assert.equal(spend(), false);
  clock.now = 101;
  assert.deepEqual([spend(), spend()], [true, false]);
});

test("a long silence earns no more than one burst", (t) => {
  const [spend, clock] = bucketWithClock(t, 10, 3);
  clock.now = 3_600_000;
  assert.deepEqual([spend(3), spend()], [true, false]);
});

test("a refused cost spends nothing", (t) => {
  const [spend] = bucketWithClock(t, 10, 3);
  assert.deepEqual([spend(4), spend(3)], [false, true]);
});

test("a full map drops its oldest entry for a new key", () => {
  const map = new BoundedMap(2).set("a", 1).set("b", 2).set("c", 3);
  assert.deepEqual(Object.fromEntries(map), { b: 2, c: 3 });
});

test("a full map drops nothing for a key that it holds", () => {
  const map = new BoundedMap(2).set("a", 1).set("b", 2).set("b", 3);
  assert.deepEqual(Object.fromEntries(map), { a: 1, b: 3 });
});
