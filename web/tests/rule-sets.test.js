import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith } from "./device.js";

const newDevice = await devicesWith({
  sets: "storage/rule-sets.js",
  form: "storage/settings.js",
  backup: "storage/backup.js",
});

const STANDARD = { preset: "one-die", dice: 1, barriers: true, teams: false, starter: "roll-off" };
const OPEN_ROAD = { name: "Open road", values: { ...STANDARD, barriers: false } };
const TEAMS = { name: "Teams", values: { ...STANDARD, teams: true } };

test("a name that other rules have gets a number, and the same rules are saved once", () => {
  const tab = newDevice().openTab();
  const namesake = { ...TEAMS, name: "Open road" };
  const names = [OPEN_ROAD, namesake, OPEN_ROAD, namesake].map(tab.sets.add);
  assert.deepEqual(names, ["Open road", "Open road 2", "Open road", "Open road 2"]);
  const sets = [OPEN_ROAD, { ...TEAMS, name: "Open road 2" }];
  assert.deepEqual(tab.device.saved("rules"), { version: 1, sets });
});

test("removing a set leaves one that another tab has added", () => {
  const tab = newDevice().openTab();
  tab.sets.add(OPEN_ROAD);
  tab.device.openTab().sets.add(TEAMS);
  tab.sets.remove("Open road");
  assert.deepEqual(tab.reload().sets.list(), [TEAMS]);
});

test("a damaged set costs only itself", () => {
  const device = newDevice();
  device.put("rules", JSON.stringify({ sets: [null, { name: 3 }, TEAMS] }));
  assert.deepEqual(device.openTab().sets.list(), [TEAMS]);
});

test("a set from before a switch existed has its standard value, whatever is in force", async () => {
  const { barriers, ...older } = TEAMS.values;
  const device = newDevice();
  device.put("rules", JSON.stringify({ sets: [{ name: "Teams", values: older }] }));
  const { sets, form } = await device.openTranslatedTab();
  form.change({ barriers: !barriers });
  sets.apply(sets.list()[0].values);
  assert.deepEqual(sets.rulesIn(form.settings), TEAMS.values);
  assert.equal(sets.add({ name: "Teams", values: older }), "Teams");
});

test("while storage is full, sets last in the tab under a warning, and are saved later", async () => {
  const tab = await newDevice().openTranslatedTab();
  tab.device.localStorage.setFull(true);
  tab.sets.add(OPEN_ROAD);
  assert.deepEqual([tab.sets.list(), tab.sets.warnings()], [[OPEN_ROAD], ["Not saved"]]);
  tab.device.localStorage.setFull(false);
  tab.sets.add(TEAMS);
  assert.deepEqual([tab.reload().sets.list(), tab.sets.warnings()], [[OPEN_ROAD, TEAMS], []]);
});

test("applying a set first saves the house rules that it replaces, once", async () => {
  const { sets, form } = await newDevice().openTranslatedTab();
  form.change({ barriers: false });
  assert.deepEqual(sets.apply(TEAMS.values), ["Saved as Mine"]);
  assert.deepEqual(sets.rulesIn(form.settings), TEAMS.values);
  form.change(OPEN_ROAD.values);
  assert.deepEqual(sets.apply(TEAMS.values), []);
  assert.deepEqual(sets.list(), [{ ...OPEN_ROAD, name: "Mine" }]);
});

for (const [rules, players] of [
  [{ teams: true }, 4],
  [{ starter: "blue" }, 3],
]) {
  test(`applying ${JSON.stringify(rules)} to a table of two seats ${players}`, async () => {
    const { sets, form } = await newDevice().openTranslatedTab();
    form.change({ players: 2 });
    assert.deepEqual(sets.apply({ ...STANDARD, ...rules }), [`${players} players`]);
    assert.equal(form.settings.players, players);
  });
}

test("a backup restores on another device, whose rules are saved and can be had back", async () => {
  const old = await newDevice().openTranslatedTab();
  old.form.change({ speed: "slow" });
  old.sets.add(TEAMS);
  const { sets, form, backup } = await newDevice().openTranslatedTab();
  form.change({ barriers: false });
  const before = { ...form.settings };

  const { notes, undo } = backup.restore((await old.backup.collect()).preferences);
  assert.deepEqual(form.settings, old.form.settings);
  assert.deepEqual(
    [notes, sets.list()],
    [["Saved as Mine"], [TEAMS, { ...OPEN_ROAD, name: "Mine" }]],
  );
  undo();
  assert.deepEqual(form.settings, before);
});
