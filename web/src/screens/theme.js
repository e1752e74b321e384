// Light or dark: the player's choice, or the device's.

import { find } from "../dom.js";
import { onChange, settings } from "../storage/settings.js";

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

let shown = "";

export function applyTheme() {
  const page = document.documentElement;
  const theme =
    settings.theme === "auto" ? (prefersDark.matches ? "dark" : "light") : settings.theme;
  if (shown === theme) return;
  shown = page.dataset.theme = `${theme}`;
  const felt = getComputedStyle(page).getPropertyValue("--felt");
  find('meta[name="theme-color"]', HTMLMetaElement).content = felt;
}

prefersDark.addEventListener("change", applyTheme);
onChange(applyTheme);
