import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith } from "./device.js";

const newDevice = await devicesWith({ form: "storage/settings.js", party: "storage/party.js" });

const described = (players) => players.map(({ name, face, level }) => level ?? `${face} ${name}`);

test("until players are chosen, they are those whom an earlier release seated", () => {
  const { form, party } = newDevice().openTab();
  form.change({ players: 3, name: "Ana" });
  assert.deepEqual(described(party.players()), ["smile Ana", "cat ", "bear "]);
  form.change({ seat2: "hard", seat3: "person", name3: "Bea" });
  assert.deepEqual(described(party.players()), ["smile Ana", "hard", "bear Bea"]);
  assert.equal(party.isChosen(), false);
});

test("the players are saved as a setting, in the form that Python reads", () => {
  const tab = newDevice().openTab();
  const [bea, unnamed] = [" Tía Bea ", ""].map((name) => ({ name, face: "cat" }));
  tab.party.save([bea, { level: "hard" }, unnamed]);
  assert.equal(tab.device.saved("settings").party, "cat Tía Bea\nhard\ncat ");
  assert.deepEqual(described(tab.reload().party.players()), ["cat Tía Bea", "hard", "cat "]);
});

test("each named person is remembered once, with their latest face, until forgotten", () => {
  const { form, party } = newDevice().openTab();
  form.change({ regulars: "dragon Cruz\ncat Ana\ncat Bea" });
  party.remember([{ name: "Ana ", face: "bear" }, { name: "", face: "cat" }, { level: "hard" }]);
  party.forget("Bea");
  assert.deepEqual(described(party.regulars()), ["bear Ana", "smile Cruz"]);
});
