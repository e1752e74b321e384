import { find } from "./dom.js";

/**
 * Board shapes, the form and the list of languages, written by Python when the site was built.
 * @type {PageData}
 */
export const data = JSON.parse(find("#data").textContent ?? "");
