// The buttons that come and go on the first screen. Only a few show at once, to keep it simple.

import { find } from "../../dom.js";

const MOST = 2;

/** By their ids, the most pressing first. Each can also be had some other way, or can wait. */
const wanted = {
  "retry-loading": false,
  "return-to-room": false,
  update: false,
  continue: false,
  sprint: true,
  "open-languages": true,
};

export function showOffers() {
  const offers = Object.entries(wanted);
  const shown = offers.filter(([, isWanted]) => isWanted).slice(0, MOST);
  for (const each of offers) find(`#${each[0]}`).hidden = !shown.includes(each);
}

/**
 * @param {keyof typeof wanted} id
 * @param {boolean} isWanted
 */
export function offer(id, isWanted) {
  wanted[id] = isWanted;
  showOffers();
}
