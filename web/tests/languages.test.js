import assert from "node:assert/strict";
import { test } from "node:test";
import { devicesWith, settle } from "./device.js";

const newDevice = await devicesWith({ form: "storage/settings.js" });

for (const [wanted, chosen] of [
  [["fr-FR", "ca-ES-valencia", "es"], "ca"],
  [["ES-mx", "ca"], "es"],
  [["es-419"], "es"],
  [["es-co", "es"], "es-CO"],
  [["es-Latn-CO"], "es-CO"],
  [["es", "es-CO"], "es"],
  [["constructor", "de"], "en"],
  [[], "en"],
]) {
  test(`a browser that asks for [${wanted}] downloads ${chosen} alone`, async () => {
    const device = newDevice();
    device.navigator.languages = wanted;
    const { text } = await device.openTranslatedTab();
    assert.deepEqual([text.language, device.fetched], [chosen, [chosen]]);
  });
}

test("a language is shown, and given to Python, only once it has arrived", async () => {
  const { form, text } = await newDevice().openTranslatedTab();
  const shown = [];
  text.followLanguage(assert.fail);
  form.onChange(() => shown.push(text.shownSettings().language));
  form.change({ language: "ca" });
  await settle();
  assert.deepEqual(shown, ["en", "ca"]);
});

test("of two languages chosen in a hurry, the last stays", async () => {
  const { form, text } = await newDevice().openTranslatedTab();
  text.followLanguage(assert.fail);
  form.change({ language: "ca" });
  form.change({ language: "en" });
  await settle();
  assert.equal(text.language, "en");
});

for (const fault of ["isOffline", "isHostDown"]) {
  test(`a language that fails to download (${fault}) is given up, and can be tried again`, async (t) => {
    const { form, text, device } = await newDevice().openTranslatedTab();
    const onFailure = t.mock.fn();
    text.followLanguage(onFailure);
    device[fault] = true;
    form.change({ language: "ca" });
    await settle();
    assert.deepEqual([device.saved("settings").language, onFailure.mock.callCount()], ["en", 1]);
    device[fault] = false;
    form.change({ language: "ca" });
    await settle();
    assert.equal(text.language, "ca");
  });
}
