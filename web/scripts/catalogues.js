// node catalogues.js SOURCES DIR: compiles each language, and lists them in index.json.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { GroupComment, Junk, lineOffset, Message, parse } from "@fluent/syntax";
import { openCatalogue } from "../src/text/catalogue.js";

const [SOURCES, folder] = process.argv.slice(2);
/** What the page has to say before it has any catalogue. */
const LISTED = ["language-name", "language-draft", "tagline", "failed-script", "retry"];

/** @param {string} problem */
function stop(problem) {
  console.error(problem);
  process.exit(1);
}

/** @param {string} name */
const textOf = (name) => new TextDecoder().decode(readFileSync(join(SOURCES, name)));

/** @param {string} name Fluent's quick parser skips a mistake, so the strict one reads it first. */
function read(name) {
  const source = textOf(name);
  const [mistake] = parse(source, {}).body.flatMap((e) => (e instanceof Junk ? e.annotations : []));
  if (mistake) {
    const line = lineOffset(source, mistake.span?.start ?? 0) + 1;
    stop(`locales/${name}, line ${line}: ${mistake.message}`);
  }
  return new FluentResource(source.replaceAll("\r\n", "\n")).body;
}

const files = readdirSync(SOURCES).filter((name) => name.endsWith(".ftl"));
const sources = new Map(files.sort().map((name) => [basename(name, ".ftl"), read(name)]));

/** The page shows some messages by itself: those under a heading that begins with "Page". */
function* pageMessages() {
  let isForPage = false;
  for (const entry of parse(textOf("en.ftl"), {}).body) {
    if (entry instanceof GroupComment) isForPage = entry.content.startsWith("Page");
    else if (isForPage && entry instanceof Message) yield entry.id.name;
  }
}

/**
 * Only some messages, with the parts and terms that they refer to.
 * @param {import("../src/text/catalogue.js").Compiled} compiled
 * @param {Iterable<string>} ids
 */
function only({ language, messages, byPreset }, ids) {
  const entries = [messages, ...Object.values(byPreset)].flatMap(({ body }) => body);
  const kept = new Set(ids);
  for (const id of kept) {
    const json = JSON.stringify(entries.filter((entry) => entry.id === id));
    for (const [, type, name] of json.matchAll(/"type":"(mesg|term)","name":"(.+?)"/g)) {
      kept.add(type === "term" ? `-${name}` : name);
    }
  }
  /** @param {typeof messages} resource */
  const cut = ({ body }) => ({ body: body.filter(({ id }) => kept.has(id)) });
  const overlays = Object.entries(byPreset).map(([preset, overlay]) => [preset, cut(overlay)]);
  return { language, messages: cut(messages), byPreset: Object.fromEntries(overlays) };
}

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

mkdirSync(folder, { recursive: true });
/** @param {string} name @param {object} contents */
const write = (name, contents) =>
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(contents, withoutAttributes));

const forPage = [...pageMessages()];
const index = [...sources.keys()].map((language) => {
  const compiled = compile(language);
  write(language, compiled);
  write(`${language}.page`, only(compiled, forPage));
  const catalogue = openCatalogue(compiled);
  return [language, Object.fromEntries(LISTED.map((id) => [id, catalogue("", id, {})]))];
});
write("index", Object.fromEntries(index));
