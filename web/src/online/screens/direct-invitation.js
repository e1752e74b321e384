// The dialog that holds a direct invitation, or the reply to one.

import { find, findAll, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { handing } from "./link-sharing.js";

const showLink = handing("#hand");
const pasted = find("#hand form input", HTMLInputElement);
let isShown = false;

/** @param {Hand | null} hand */
export function showHand(hand) {
  if (isShown !== Boolean(hand)) (hand ? dialogs.open : dialogs.close)("#hand");
  isShown = Boolean(hand);
  if (!hand) return;
  find("#hand h2").textContent = hand.title;
  find("#hand .about").textContent = hand.about;
  find("#hand .link").ariaLabel = hand.label;
  find("#hand [role=status]").textContent = hand.status;
  find("#hand .ready").hidden = !hand.fragment;
  for (const element of findAll("#hand .inviting")) element.hidden = !hand.inviting;
  showLink(hand);
}

async function submit() {
  await ask({ type: "link", text: pasted.value, box: "reply" });
  pasted.value = "";
}

find("#hand form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
pasted.addEventListener("paste", () => setTimeout(submit));
find("#hand").addEventListener("close", () => isShown && ask({ type: "hand", open: false }));
onClick("[data-by-hand]", () => {
  dialogs.close("#menu");
  ask({ type: "by_hand" });
});
