// node network.js DIR: writes network.json, from the lists in the pinned Trystero.

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defaultRelayUrls } from "@trystero-p2p/nostr";

/** Enough that some outlive a release, and few enough for a phone to keep open. */
const RELAYS = 10;

const core = import.meta.resolve("@trystero-p2p/core");
const { defaultIceServers } = await import(new URL("peer.mjs", core).href);
const stride = Math.floor(defaultRelayUrls.length / RELAYS);
const network = {
  relays: defaultRelayUrls.filter((_, i) => i % stride === 1).slice(0, RELAYS),
  iceServers: [defaultIceServers[0], defaultIceServers.at(-1)],
};
await writeFile(join(process.argv[2], "network.json"), `${JSON.stringify(network, null, 2)}\n`);
