// Sends messages to Python and carries out the effects that come back, in order.

import { emitter } from "./emitter.js";
import * as animation from "./state/animation.js";
import { shownSettings } from "./text/words.js";

/**
 * What to do for each effect. Returning false drops the effects that follow it.
 * @typedef {{[Name in keyof Effects]: (effect: Effects[Name]) => unknown}} Handlers
 */

/** @typedef {import("./runtime/python.js").Envelope} Envelope */

/** @typedef {"again" | "fetch"} QueueEffect Those that this module carries out itself. */

/** @type {Promise<import("./runtime/python.js").Python>} */
let python;
/** @type {Partial<Handlers>} */
const handlers = {
  again: ({ message }) => void send(message),
  async fetch({ file, message, otherwise }) {
    await sendNow((await (await python).install(file)) ? message : otherwise);
  },
};
/** @type {(error: unknown) => void} */
let onFailure;

let queue = Promise.resolve();
let interruptions = 0;
/** @type {Message | undefined} */
let latest;

/** @type {ReturnType<typeof emitter<Envelope>>} */
const sent = emitter();

/** Hears of each message as it goes to Python. */
export const onSend = sent.listen;

/**
 * @param {typeof python} starting
 * @param {typeof onFailure} failure
 */
export function connectPython(starting, failure) {
  python = starting;
  onFailure = failure;
}

/** @param {Partial<Handlers>} more */
export const addHandlers = (more) => Object.assign(handlers, more);

/**
 * Makes a handler do nothing in a hidden tab, or while an interruption waits for its turn.
 * @template T
 * @param {(effect: T) => unknown} animate
 */
export const skippable = (animate) => (/** @type {T} */ effect) =>
  interruptions || document.hidden ? undefined : animate(effect);

/**
 * Sends a message once everything before it has been shown.
 * @param {Message} message
 */
export const send = (message) => enqueue(() => message);

/** @param {() => Envelope} compose */
function enqueue(compose) {
  queue = queue.then(() => exchange(compose));
  return queue;
}

/** @param {Message} message The settings may change while it waits, so they are read as it goes. */
const withSettings = (message) => () => ({ ...message, settings: shownSettings() });

/**
 * Sends a message that changes what is on screen, and skips the animations still to come.
 * @param {Message} message
 */
export async function interrupt(message) {
  latest = message;
  interruptions += 1;
  animation.skip();
  queue = queue.then(() => {
    interruptions -= 1;
    animation.stopSkipping();
  });
  return enqueue(withSettings(message));
}

/**
 * Interrupts once Python has started and a wait is over, unless something else is asked for first.
 * @param {Message} message
 * @param {() => Promise<unknown>} wait It gives false to call the message off.
 * @returns {Promise<boolean>} Whether it did.
 */
export async function interruptAfter(message, wait) {
  latest = message;
  const outcome = await python.then(wait, () => {});
  if (outcome === false || latest !== message) return false;
  await interrupt(message);
  return true;
}

/**
 * Sends a message that leaves the game alone, without waiting for animations.
 * @param {Message} message
 */
export const ask = (message) => exchange(withSettings(message));

/**
 * Sends a message at once, as it is.
 * @param {Message} message
 */
export const sendNow = (message) => exchange(() => message);

/** @param {() => Envelope} compose */
async function exchange(compose) {
  const started = await python.catch(() => undefined); // The page has said that it failed.
  const message = compose();
  sent.emit(message);
  try {
    for (const effect of (await started?.exchange(message)) ?? []) {
      const handle = /** @type {(effect: Effect) => unknown} */ (handlers[effect.do]);
      if ((await handle(effect)) === false) break;
    }
  } catch (error) {
    onFailure(error);
  }
}
