// The buttons of voice, and who is speaking.

import { find, onClick } from "../../dom.js";
import { words } from "../../text/words.js";
import { notify } from "../../widgets/notice.js";
import { onlyChanges } from "../../widgets/only-changes.js";
import * as voice from "../voice.js";

const showFailure = onlyChanges((/** @type {string} */ failure) => {
  if (failure) notify(words(`voice-${failure}`));
});

function showVoice() {
  const { on, muted, failure, speaking } = voice.state;
  document.documentElement.dataset.speaking = speaking.join(" ");
  find("#voice-on").hidden = on;
  find("#voice-mute").hidden = !on || Boolean(failure);
  find("#voice-mute").ariaPressed = `${muted}`;
  find("#voice-off").hidden = !on;
  showFailure(failure);
}

voice.onChange(showVoice);
onClick("#voice-on", () => {
  voice.turnOn();
  find("#voice-off").focus();
});
onClick("#voice-off", () => {
  voice.turnOff();
  find("#voice-on").focus();
});
onClick("#voice-mute", voice.toggleMute);
