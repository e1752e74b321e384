import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const read = (path, encoding) => readFileSync(new URL(path, import.meta.url), encoding);
const sheet = read("../styles/colours.css", "utf8");
const darkSheet = sheet.slice(sheet.indexOf('[data-theme="dark"]'));
/** A name that begins with "dark " is looked up in that theme. */
const value = (name) =>
  (name.startsWith("dark ") ? darkSheet : sheet).match(
    new RegExp(`--${name.replace("dark ", "")}:\\s*"?([^";]+)`),
  )[1];
const colours = [...sheet.matchAll(/^\.(\w+) \{/gm)].map(([, name]) => name);
const pairs = colours.flatMap((one, index) => colours.slice(0, index).map((other) => [other, one]));

const LUMINANCE = [0.2126, 0.7152, 0.0722];
/** Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB. */
const VISIONS = {
  typical: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.052],
  deuteranopia: [0.3673, 0.8606, -0.228, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689],
  tritanopia: [1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039],
};
const GREYSCALE = [...LUMINANCE, ...LUMINANCE, ...LUMINANCE];
/** To XYZ, as shares of white's. */
const XYZ = [0.4339, 0.3762, 0.1899, ...LUMINANCE, 0.0177, 0.1095, 0.8728];

const times = (matrix, rgb) =>
  [0, 3, 6].map((row) => rgb.reduce((sum, part, column) => sum + part * matrix[row + column], 0));

function seen(name, vision) {
  const digits = value(name).slice(1);
  const parts = digits.length === 3 ? [...digits].map((d) => d + d) : digits.match(/../g);
  const linear = parts
    .map((part) => Number.parseInt(part, 16) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return times(vision, linear).map((part) => Math.min(1, Math.max(0, part)));
}

function lab(rgb) {
  const [x, y, z] = times(XYZ, rgb).map((t) => (t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 4 / 29));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** CIE76 ΔE. */
function difference(pair, vision) {
  const [one, other] = pair.map((colour) => lab(seen(colour, vision)));
  return Math.hypot(...one.map((part, index) => part - other[index]));
}

function contrast(pair, vision) {
  const levels = pair.map((name) => times(XYZ, seen(name, vision))[1] + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** Asserts that every case measures at least so much, and reports the one that is nearest. */
function atLeast(t, least, cases, measure) {
  const [worst] = cases.toSorted((a, b) => measure(a) - measure(b));
  const report = `${worst.join(" and ")}: ${measure(worst).toFixed(2)}`;
  t.diagnostic(report);
  assert.ok(measure(worst) >= least, report);
}

const inks = colours.map((colour) => [colour, `${colour}-ink`]);

for (const [name, vision] of Object.entries(VISIONS)) {
  test(`the eight colours differ, and their emblems show, in ${name} vision`, (t) => {
    assert.equal(colours.length, 8);
    atLeast(t, 15, pairs, (pair) => difference(pair, vision));
    atLeast(t, 3, inks, (pair) => contrast(pair, vision));
  });
}

test("text on each colour meets WCAG AA", (t) => {
  atLeast(t, 4.5, inks, (pair) => contrast(pair, VISIONS.typical));
});

test("the squares' numbers meet WCAG AA in both themes, and the dark board is dark", (t) => {
  const numbers = ["", "dark "].flatMap((theme) =>
    ["paper", "safe"].map((ground) => [`${theme}board-figure`, `${theme}board-${ground}`]),
  );
  atLeast(t, 4.5, numbers, (pair) => contrast(pair, VISIONS.typical));
  assert.ok(contrast(["board-paper", "dark board-paper"], VISIONS.typical) > 10);
});

test("in greyscale, only the traditional blue, red and green share a shade", (t) => {
  const alike = (pair) => pair.every((colour) => ["blue", "red", "green"].includes(colour));
  const others = pairs.filter((pair) => !alike(pair));
  atLeast(t, 6, others, (pair) => difference(pair, GREYSCALE));
});

test("no two emblems are alike", async (t) => {
  await initWasm(read("../node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const coverage = (colour) => {
    const path = `<path d="${value(`${colour}-emblem`)}"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 12 12">${path}</svg>`;
    const { pixels } = new Resvg(svg, { fitTo: { mode: "width", value: 24 } }).render();
    return pixels.filter((_, index) => index % 4 === 3);
  };
  const masks = Object.fromEntries(colours.map((colour) => [colour, coverage(colour)]));
  const total = (pair, combine) =>
    masks[pair[0]].reduce((sum, alpha, index) => sum + combine(alpha, masks[pair[1]][index]), 0);
  // A light emblem on a dark piece is never taken for a dark one on a light piece.
  const inkOf = (colour) => `${colour}-ink`;
  const rivals = pairs.filter((pair) => contrast(pair.map(inkOf), GREYSCALE) < 3);
  atLeast(t, 0.3, rivals, (pair) => 1 - total(pair, Math.min) / total(pair, Math.max));
});
