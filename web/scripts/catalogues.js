// node catalogues.js DIR: compiles each language in locales, and lists them in index.json.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { Junk, lineOffset, parse } from "@fluent/syntax";
import { openCatalogue } from "../src/text/catalogue.js";

const SOURCES = new URL("../../locales/", import.meta.url);
/** What the page has to say before it has any catalogue. */
const LISTED = ["language-name", "language-checked", "tagline", "failed-script", "retry"];

/** @param {string} problem */
function stop(problem) {
  console.error(problem);
  process.exit(1);
}

/** @param {string} name Fluent's quick parser skips a mistake, so the strict one reads it first. */
function read(name) {
  const source = new TextDecoder().decode(readFileSync(new URL(name, SOURCES)));
  const [mistake] = parse(source, {}).body.flatMap((e) => (e instanceof Junk ? e.annotations : []));
  if (mistake) {
    const line = lineOffset(source, mistake.span?.start ?? 0) + 1;
    stop(`locales/${name}, line ${line}: ${mistake.message}`);
  }
  return new FluentResource(source.replaceAll("\r\n", "\n")).body;
}

const files = readdirSync(SOURCES).filter((name) => name.endsWith(".ftl"));
const sources = new Map(files.sort().map((name) => [basename(name, ".ftl"), read(name)]));

/** @param {string} language A region falls back on its language, and that on English. */
function compile(language) {
  const layers = ["en", language.split("-")[0], language].flatMap((tag) => sources.get(tag) ?? []);
  const body = [...new Map(layers.map((entry) => [entry.id, entry])).values()];
  const overlays = [...sources].flatMap(([tag, entries]) => {
    const preset = entries.find(({ id }) => id === "language-preset")?.value;
    return preset && tag.startsWith(`${language}-`) ? [[preset, { body: entries }]] : [];
  });
  return { language, messages: { body }, byPreset: Object.fromEntries(overlays) };
}

/** @param {string} key @param {unknown} value Every message has these, and none uses them. */
const withoutAttributes = (key, value) =>
  key === "attributes" && !Object.keys(value ?? {}).length ? undefined : value;

const folder = process.argv[2];
mkdirSync(folder, { recursive: true });
const index = [...sources.keys()].map((language) => {
  const compiled = compile(language);
  writeFileSync(join(folder, `${language}.json`), JSON.stringify(compiled, withoutAttributes));
  const catalogue = openCatalogue(compiled);
  return [language, Object.fromEntries(LISTED.map((id) => [id, catalogue("", id, {})]))];
});
writeFileSync(join(folder, "index.json"), JSON.stringify(Object.fromEntries(index)));
