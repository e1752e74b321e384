// The dialog that holds a direct invitation, or the reply to one.

import { find, findAll, onClick } from "../../dom.js";
import { ask } from "../../effect-queue.js";
import * as dialogs from "../../widgets/dialogs.js";
import { linkControls } from "./link-sharing.js";
import { liveText } from "./live-text.js";

const showLink = linkControls("#direct");
const pasted = find("#direct form input", HTMLInputElement);
const showStatus = liveText("#direct [role=status]");
let isShown = false;

/** @param {DirectInvitation | null} invitation */
export function showDirectInvitation(invitation) {
  if (isShown !== Boolean(invitation)) (invitation ? dialogs.open : dialogs.close)("direct");
  isShown = Boolean(invitation);
  if (!invitation) return;
  find("#direct h2").textContent = invitation.title;
  find("#direct .about").textContent = invitation.about;
  find("#direct .link").ariaLabel = invitation.label;
  showStatus(invitation.status);
  find("#direct .ready").hidden = !invitation.fragment;
  for (const element of findAll("#direct .inviting")) element.hidden = !invitation.inviting;
  showLink(invitation);
}

async function submit() {
  await ask({ type: "link", text: pasted.value, as_reply: true });
  pasted.value = "";
}

find("#direct form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
pasted.addEventListener("paste", () => setTimeout(submit));
find("#direct").addEventListener(
  "close",
  () => isShown && ask({ type: "show_invitation", open: false }),
);
onClick("[data-by-hand]", () => {
  dialogs.close("menu");
  ask({ type: "invite_directly" });
});
