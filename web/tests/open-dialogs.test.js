import assert from "node:assert/strict";
import { test } from "node:test";
import * as openDialogs from "../src/state/open-dialogs.js";
import { settle } from "./device.js";

test("waiting for dialogs covers one that opens meanwhile, and ignores others", async (t) => {
  const closed = t.mock.fn();
  openDialogs.add("house");
  openDialogs.whenClosed("house", "offered").then(closed);
  openDialogs.add("offered");
  openDialogs.add("menu");
  openDialogs.remove("house");
  await settle();
  assert.equal(closed.mock.callCount(), 0);
  openDialogs.remove("offered");
  await settle();
  assert.equal(closed.mock.callCount(), 1);
});
