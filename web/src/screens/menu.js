// The menu of a game, which on the first screen holds the player's name, face and preferences.

import { data } from "../data.js";
import { canVibrate } from "../device/sound.js";
import { find, onClick } from "../dom.js";
import { ask, interrupt } from "../effect-queue.js";
import * as dialogs from "../widgets/dialogs.js";
import { facePicker } from "../widgets/face-picker.js";
import { field, textBox } from "../widgets/fields.js";
import { languageSetting } from "./languages.js";

onClick("[data-menu]", () => {
  const offered = data.form.preferences.filter((name) => name !== "vibration" || canVibrate());
  const [language, note] = languageSetting();
  const rows = offered.map((name) => (name === "language" ? language : field(name)));
  find("#preferences").replaceChildren(...rows, note);
  find("#profile").replaceChildren(
    field("name", textBox("name", "setting-name-empty")),
    facePicker("face"),
  );
  dialogs.open("menu");
});
onClick("#export", () => ask({ type: "export" }));
onClick("#share", () => ask({ type: "share" }));
onClick("#share-puzzle", () => ask({ type: "share_puzzle" }));
onClick("#share-room", () => ask({ type: "share_room" }));
onClick("#watch-so-far", () => interrupt({ type: "watch_again" }));
onClick("#keep", () => ask({ type: "save_shown" }));
