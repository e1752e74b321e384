// The first screen: three ways to play, and a line that sums up the next game.

import { data } from "../../data.js";
import { find, findAll, make, onClick } from "../../dom.js";
import { onScreenChange, screen } from "../../state/screen.js";
import * as party from "../../storage/party.js";
import { choosePreset, matchesPreset, onChange, settings } from "../../storage/settings.js";
import { local } from "../../storage/web-storage.js";
import { words } from "../../text/words.js";
import * as dialogs from "../../widgets/dialogs.js";
import { pips } from "../../widgets/dice.js";
import { faceElement } from "../../widgets/face.js";
import { duration } from "./length.js";
import { showOffers } from "./offers.js";
import { partyFaces } from "./party-editor.js";
import { passAndPlay } from "./pass-and-play.js";
import { openSetup, presetName } from "./setup.js";
import { start } from "./starting.js";

const { shortest } = data.lengths;

export function buildFirstScreen() {
  for (const die of findAll("#play-computer i, #learn i")) die.append(pips(5));
  const friends = { blue: "cap", green: "bow" };
  for (const place of findAll("#invite i, #quick i")) {
    place.append(...Object.entries(friends).map(([colour, face]) => faceElement({ colour, face })));
  }
  showOffers();
  show();
  onChange(show);
}

function show() {
  const { players, preset } = settings;
  find("#open-next-game").textContent = words(
    matchesPreset() ? "next-summary" : "next-summary-house",
    { n: Number(players), rules: presetName(preset), time: duration(preset).alone },
  );
  const time = make("small", {}, duration(shortest).alone);
  find("#sprint span").replaceChildren(words(`setting-preset-${shortest}`), " ", time);
  find("#sprint").setAttribute("aria-pressed", `${preset === shortest}`);
  showParty();
}

function showParty() {
  const names = party.players().flatMap(({ name }) => name.trim() || []);
  const listed = make("bdi", {}, names.join(", "));
  const isKnown = party.isChosen() && names.length > 0;
  find("#party-names").replaceChildren(isKnown ? listed : words("party-about"));
  find("#play-people i").replaceChildren(...partyFaces().slice(0, 2));
}

/** Pressing it again brings back the preset that it replaced. */
function toggleSprint() {
  const { preset } = settings;
  const before = local.read("before-sprint");
  const { options, default: usual } = data.form.fields.preset;
  if (preset === shortest) return choosePreset(options.find((each) => each === before) ?? usual);
  local.save("before-sprint", `${preset}`);
  choosePreset(shortest);
}

onScreenChange(() => screen.name === "home" || dialogs.close("next-game", "joining", "learning"));
onClick("#play-computer", () => start(false));
onClick("#play-people", passAndPlay);
onClick("#open-next-game", openSetup);
onClick("#sprint", toggleSprint);
