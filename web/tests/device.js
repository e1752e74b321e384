// Runs the page's logic as a browser would, but with no DOM. A device holds what its tabs share.
// Each tab has its own copy of the modules, and its own timers, history and session storage.

import "fake-indexeddb/auto";
import { fileURLToPath } from "node:url";
import { compileFunction } from "node:vm";
import { FluentResource } from "@fluent/bundle";
import { createClock } from "@sinonjs/fake-timers";
import { build } from "esbuild";
import { IDBFactory } from "fake-indexeddb";
import { MESSAGES, pageData } from "./page-data.js";

export const SITE = "https://parchis.test/play/";

/** Lets promises settle. It moves no tab's clock. */
export const settle = () => new Promise(setImmediate);

/** Takes modules by name, such as `{clock: "state/clock.js"}`, and returns a maker of devices. */
export async function devicesWith(modules) {
  const all = { text: "text/words.js", ...modules };
  const exports = Object.entries(all).map(([as, path]) => `export * as ${as} from "./${path}"`);
  const data = {
    name: "data",
    setup: ({ onLoad }) =>
      onLoad({ filter: /src.data\.js$/ }, () => ({ contents: "export const data = pageData" })),
  };
  const resolveDir = fileURLToPath(new URL("../src", import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents: exports.join("\n"), resolveDir },
    plugins: [data],
    bundle: true,
    write: false,
    globalName: "modules",
  });
  return () => new Device(`${outputFiles[0].text} return modules`);
}

class Device {
  localStorage = new Storage();
  indexedDB = new IDBFactory();
  navigator = { languages: ["en-GB"] };
  /** The media queries that hold. */
  media = [];
  /** Whether the browser refuses the site all Web Storage. */
  isBlocked = false;
  isOffline = false;
  isHostDown = false;
  fetched = [];

  constructor(script) {
    this.script = script;
  }

  /** Only catalogues are fetched, and all hold the same few messages. */
  async fetch(language) {
    this.fetched.push(language);
    if (this.isOffline) throw new TypeError("Failed to fetch");
    if (this.isHostDown) return { ok: false, json: async () => ({ error: "Unavailable" }) };
    return {
      ok: true,
      json: async () => ({ language, messages: new FluentResource(MESSAGES), byPreset: {} }),
    };
  }

  /** As the page begins: with its language. */
  async openTranslatedTab() {
    const tab = this.openTab();
    await tab.text.loadLanguage();
    return tab;
  }

  openTab(url = SITE) {
    return new Tab(this, new History(url), new Storage());
  }

  /** A value in local storage, by its name within the site. */
  saved(name) {
    return JSON.parse(this.localStorage.getItem(`parchis:/play/${name}`));
  }

  put(name, text) {
    this.localStorage.setItem(`parchis:/play/${name}`, text);
  }
}

class Tab {
  time = createClock();
  #window = new EventTarget();
  #document = Object.assign(new EventTarget(), { hidden: false });

  constructor(device, history, sessionStorage) {
    Object.assign(this, { device, history, sessionStorage });
    history.onPop = (state) => this.fire("popstate", { state });
    const { setTimeout, clearTimeout, performance, Date: date } = this.time;
    const unlessBlocked = (storage) => {
      if (device.isBlocked) throw new DOMException("Blocked", "SecurityError");
      return storage;
    };
    const globals = {
      ...{ setTimeout, clearTimeout, performance, Date: date, history, pageData },
      fetch: (file) => device.fetch(file),
      location: history.location,
      document: this.#document,
      navigator: device.navigator,
      indexedDB: device.indexedDB,
      matchMedia: (query) => ({ matches: device.media.includes(query) }),
      addEventListener: this.#window.addEventListener.bind(this.#window),
      get localStorage() {
        return unlessBlocked(device.localStorage);
      },
      get sessionStorage() {
        return unlessBlocked(sessionStorage);
      },
    };
    Object.assign(this, compileFunction(device.script, [], { contextExtensions: [globals] })());
  }

  fire(type, details) {
    this.#window.dispatchEvent(Object.assign(new Event(type), details));
  }

  setHidden(hidden) {
    this.#document.hidden = hidden;
    this.#document.dispatchEvent(new Event("visibilitychange"));
  }

  /** Returns the tab as it is afterwards. */
  reload() {
    this.fire("pagehide");
    return new Tab(this.device, this.history, this.sessionStorage);
  }
}

/** As in a browser, the items are its only own properties. */
class Storage {
  #isFull = false;

  setFull(isFull) {
    this.#isFull = isFull;
  }

  getItem(name) {
    return this[name] ?? null;
  }

  setItem(name, value) {
    if (this.#isFull) throw new DOMException("Full", "QuotaExceededError");
    this[name] = value;
  }

  removeItem(name) {
    delete this[name];
  }
}

class History {
  #entries;
  hasLeftSite = false;

  constructor(url) {
    this.location = new URL(url);
    this.#entries = [{ state: null, href: url }];
  }

  get state() {
    return this.#entries.at(-1).state;
  }

  get length() {
    return this.#entries.length;
  }

  pushState(state, _, url) {
    this.location.href = new URL(url, this.location).href;
    this.#entries.push({ state, href: this.location.href });
  }

  replaceState(state, _, url) {
    this.#entries.pop();
    this.pushState(state, _, url);
  }

  back() {
    this.hasLeftSite = this.length === 1;
    if (this.hasLeftSite) return;
    this.#entries.pop();
    this.location.href = this.#entries.at(-1).href;
    this.onPop(this.state);
  }
}
