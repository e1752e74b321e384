// The dialog that holds a link to a game, a room or some rules.

import { linkTo } from "../device/address.js";
import { find } from "../dom.js";
import { words } from "../text/words.js";
import * as dialogs from "../widgets/dialogs.js";
import { copy, share } from "../widgets/sharing.js";
import { say } from "../widgets/translation.js";

const box = find("#sharing input", HTMLInputElement);

/** @param {Effects["share"]} link */
export function showLink({ fragment, about }) {
  const url = linkTo(fragment);
  say(find("#sharing h2"), `share-${about}`);
  say(find("#sharing p"), `share-${about}-about`);
  box.ariaLabel = words(`share-${about}-link`);
  box.value = url;
  find("#copy-link").onclick = () => copy(url, box);
  find("#send-link").onclick = () => share({ url });
  find("#send-link").hidden = !navigator.share;
  dialogs.open("sharing");
}
