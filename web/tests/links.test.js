import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith, SITE } from "./device.js";

const newDevice = await devicesWith({
  address: "device/address.js",
  bookmark: "storage/bookmark.js",
});
const open = (ending = "") => newDevice().openTab(SITE + ending);

test("a link leads to the site's folder, without this visit's query or fragment", () => {
  const { address } = open("index.html?from=chat#game=old");
  assert.equal(address.linkTo("room=ABC"), `${SITE}#room=ABC`);
});

test("the kind of a link is guessed whatever its case", () => {
  const endings = ["#ROOM=abc", "#game%3Dxyz", "#top", "?room=abc"];
  const kinds = endings.map((ending) => open(ending).address.likelyKind());
  assert.deepEqual(kinds, ["room", "game", undefined, undefined]);
});

test("a link that opened nothing gives way to what is open", () => {
  const { address, history } = open("?from=chat#room=bad");
  address.show();
  assert.equal(history.location.href, `${SITE}?from=chat`);
  address.show("room=ABC");
  history.location.hash = "room=bad";
  address.show();
  assert.equal(history.location.href, `${SITE}?from=chat#room=ABC`);
});

test("however much is opened, and over a reload, there is one extra history entry", () => {
  const tab = open();
  tab.address.catchBack();
  tab.address.show("room=ABC");
  tab.reload().address.catchBack();
  assert.equal(tab.history.length, 2);
});

test("opening a dialog leaves a link that Python has yet to read", () => {
  const { address, history } = open("#room=ABC");
  address.catchBack();
  assert.equal(history.location.hash, "#room=ABC");
});

test("Back closes one thing at a time, with the room's link in place, and then leaves", () => {
  const { address, history } = open("#room=ABC");
  const opened = ["room", "menu"];
  address.onBack(() => Boolean(opened.pop()));
  address.show("room=ABC");
  history.back();
  assert.deepEqual([opened, history.location.hash], [["room"], "#room=ABC"]);
  history.back();
  assert.deepEqual([opened, history.hasLeftSite], [[], false]);
  history.back();
  assert.equal(history.hasLeftSite, true);
});

test("following a link in the same tab is not taken for Back", (t) => {
  const tab = open();
  const goBack = t.mock.fn();
  tab.address.onBack(goBack);
  tab.history.pushState(null, "", "#game=xyz");
  tab.fire("popstate", { state: null });
  assert.equal(goBack.mock.callCount(), 0);
});

function inAReplay() {
  const tab = open("#game=xyz");
  tab.bookmark.save({ step: 7 });
  return tab;
}

test("a bookmark lasts over a reload, in its own tab only", () => {
  const tab = inAReplay();
  assert.deepEqual(tab.reload().bookmark.read(), { step: 7 });
  assert.equal(tab.device.openTab(`${SITE}#game=xyz`).bookmark.read(), undefined);
});

test("a bookmark does not apply to another link", () => {
  const tab = inAReplay();
  tab.history.location.hash = "game=other";
  assert.equal(tab.reload().bookmark.read(), undefined);
});

test("a cleared bookmark is gone", () => {
  const tab = inAReplay();
  tab.bookmark.clear();
  assert.equal(tab.reload().bookmark.read(), undefined);
});
