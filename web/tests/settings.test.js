import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith } from "./device.js";

const newDevice = await devicesWith({ form: "storage/settings.js", seating: "storage/seating.js" });

test("settings last over a reload, and only what was changed is saved", () => {
  const tab = newDevice().openTab();
  tab.form.change({ name: "Tía" });
  assert.equal(tab.reload().form.settings.name, "Tía");
  assert.deepEqual(tab.device.saved("settings"), { name: "Tía", version: 1 });
});

test("a bad saved value costs only itself", () => {
  const device = newDevice();
  const defaults = device.openTab().form.settings;
  device.put("settings", '{"speed": "slow", "dice": 3, "name": 5, "constructor": 1}');
  assert.deepEqual(device.openTab().form.settings, { ...defaults, speed: "slow" });
});

for (const damaged of ['{"speed": "sl', "null", '["slow"]']) {
  test(`settings saved as ${damaged} give the defaults, and can be saved again`, () => {
    const device = newDevice();
    device.put("settings", damaged);
    const { form } = device.openTab();
    assert.equal(form.settings.speed, "normal");
    form.change({ dice: 2 });
    assert.deepEqual(device.saved("settings"), { dice: 2, version: 1 });
  });
}

test("two tabs do not undo each other's changes", () => {
  const device = newDevice();
  const [one, other] = [device.openTab(), device.openTab()];
  one.form.change({ name: "Tía" });
  other.form.change({ speed: "slow" });
  assert.deepEqual(device.saved("settings"), { name: "Tía", speed: "slow", version: 1 });
});

test("another tab's change is taken up only when it is wanted", () => {
  const tab = newDevice().openTab();
  const speeds = [];
  let isWanted = false;
  tab.form.followOtherTabs(() => isWanted);
  tab.form.onChange(() => speeds.push(tab.form.settings.speed));
  tab.device.openTab().form.change({ speed: "slow" });
  tab.fire("storage", { key: "parchis:/play/settings" });
  isWanted = true;
  tab.fire("storage", { key: "parchis:/other/settings" });
  assert.deepEqual(speeds, []);
  tab.fire("storage", { key: "parchis:/play/settings" });
  assert.deepEqual(speeds, ["slow"]);
});

test("a copy of the site in another folder has settings of its own", () => {
  const device = newDevice();
  device.openTab().form.change({ speed: "slow" });
  assert.equal(device.openTab("https://parchis.test/other/").form.settings.speed, "normal");
});

for (const isBlocked of [false, true]) {
  test(`each preset keeps its house rules, with storage ${isBlocked ? "blocked" : "open"}`, () => {
    const { form } = Object.assign(newDevice(), { isBlocked }).openTab();
    form.change({ barriers: false });
    form.choosePreset("two-dice");
    assert.deepEqual([form.settings.dice, form.matchesPreset()], [2, true]);
    form.choosePreset("one-die");
    assert.deepEqual([form.settings.dice, form.settings.barriers], [1, false]);
  });
}

test("a person keeps a seat at a smaller table, ahead of the computer", () => {
  const { form, seating } = newDevice().openTab();
  form.change({ seat4: "person", name4: "Tía" });
  seating.reseat({ players: 2 });
  assert.deepEqual([form.settings.seat2, form.settings.name2], ["person", "Tía"]);
});

test("a player keeps their colour when the table shrinks and grows", () => {
  const { form, seating } = newDevice().openTab();
  const levelOfRed = () => form.settings[`seat${form.seated().indexOf("red") + 1}`];
  form.change({ seat3: "hard" });
  for (const players of [2, 4]) {
    seating.reseat({ players });
    assert.equal(levelOfRed(), "hard");
  }
});

test("the board follows the players, with its colours", () => {
  const { form, seating } = newDevice().openTab();
  const table = () => [form.tableSettings().board, form.seated()[0]];
  seating.reseat({ players: 5, colour: "purple" });
  assert.deepEqual(table(), [6, "purple"]);
  seating.reseat({ players: 4 });
  assert.deepEqual(table(), [4, "blue"]);
});
