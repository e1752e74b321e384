// A link with every way to hand it over: copy, WhatsApp, the system's sheet and a QR code.

import { encode } from "uqr";
import { linkTo } from "../../device/address.js";
import { find, makeSvg, onClick } from "../../dom.js";
import { copy, share } from "../../widgets/sharing.js";

/**
 * Wires up the controls inside an element, and returns the function that gives them their link.
 * @param {string} root
 */
export function linkControls(root) {
  const box = find(`${root} .link`, HTMLInputElement);
  const whatsapp = find(`${root} .whatsapp`, HTMLAnchorElement);
  let text = "";
  let url = "";
  find(`${root} .send`).hidden = !navigator.share;
  box.addEventListener("focus", () => box.select());
  onClick(`${root} .copy`, () => copy(url, box));
  onClick(`${root} .send`, () => share({ text, url }));
  /** @param {{fragment: string, text: string}} link */
  return (link) => {
    const before = url;
    url = link.fragment && linkTo(link.fragment);
    text = link.text;
    // An https link in a new tab: a whatsapp:// one would unload the page.
    whatsapp.href = `https://wa.me/?text=${encodeURIComponent(`${text} ${url}`)}`;
    if (url === before) return;
    box.value = url;
    find(`${root} .qr`).replaceChildren(url && qrCode(url));
  };
}

/** @param {string} url */
function qrCode(url) {
  const { data, size } = encode(url, { border: 3 });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const picture = { viewBox: `0 0 ${size} ${size}`, "shape-rendering": "crispEdges" };
  return makeSvg("svg", picture, makeSvg("path", { d: cells.join("") }));
}
