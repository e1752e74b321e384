// The dialog that holds a direct invitation, or the reply to one.

import { find, findAll, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { linkControls } from "./link-sharing.js";

const showLink = linkControls("#hand");
const pasted = find("#hand form input", HTMLInputElement);
let isShown = false;

/** @param {DirectInvitation | null} invitation */
export function showDirectInvitation(invitation) {
  if (isShown !== Boolean(invitation)) (invitation ? dialogs.open : dialogs.close)("hand");
  isShown = Boolean(invitation);
  if (!invitation) return;
  find("#hand h2").textContent = invitation.title;
  find("#hand .about").textContent = invitation.about;
  find("#hand .link").ariaLabel = invitation.label;
  find("#hand [role=status]").textContent = invitation.status;
  find("#hand .ready").hidden = !invitation.fragment;
  for (const element of findAll("#hand .inviting")) element.hidden = !invitation.inviting;
  showLink(invitation);
}

async function submit() {
  await ask({ type: "link", text: pasted.value, as_reply: true });
  pasted.value = "";
}

find("#hand form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
pasted.addEventListener("paste", () => setTimeout(submit));
find("#hand").addEventListener(
  "close",
  () => isShown && ask({ type: "show_invitation", open: false }),
);
onClick("[data-by-hand]", () => {
  dialogs.close("menu");
  ask({ type: "invite_directly" });
});
