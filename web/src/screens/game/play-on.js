// Asks who is to play each seat of a game that goes on from a replay.

import { badge } from "../../board/palette.js";
import { find, make, onClick } from "../../dom.js";
import { interrupt } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";

/** @param {Effects["choose_seats"]} question */
export function chooseSeats({ step, about, seats, players }) {
  const chosen = Object.fromEntries(seats.map(({ colour, player }) => [colour, player]));
  const rows = seats.map(({ colour, name, player }) => {
    const options = Object.entries(players).map(([value, text]) => make("option", { value, text }));
    const select = make("select", { name: colour }, ...options);
    select.value = player;
    select.onchange = () => {
      chosen[colour] = select.value;
    };
    return make("label", {}, badge(colour), make("bdi", {}, name), select);
  });
  find("#play-on .content").replaceChildren(make("p", { className: "small" }, about), ...rows);
  find("#begin-play-on").onclick = () => interrupt({ type: "play_on", step, players: chosen });
  dialogs.open("play-on");
}

onClick("#open-play-on", () => interrupt({ type: "offer_play_on" }));
