// The build writes this into the page, so that the visitor's language is asked for beside the
// scripts, and not a round trip after them.

import { local } from "../storage/web-storage.js";
import { browserLanguage } from "./browser-language.js";

/** @type {Record<string, string>} The build defines it: the page's catalogue, by language. */
// @ts-expect-error
const files = CATALOGUES;

const language = local.readObject("settings").language ?? browserLanguage(Object.keys(files));
const preload = { rel: "preload", as: "fetch", crossOrigin: "", href: files[language] ?? files.en };
document.head.append(Object.assign(document.createElement("link"), preload));
