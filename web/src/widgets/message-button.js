import { make } from "../dom.js";
import { send } from "../effect-queue.js";

/** @param {Button} button */
export const messageButton = ({ label, message }) =>
  make("button", { type: "button", className: "light", onclick: () => send(message) }, label);
