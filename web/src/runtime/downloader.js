// A worker of its own, which downloads and unpacks Python while PyScript is still starting. It
// begins when the page says, tells it how far it is, and passes the bytes to the port that it sends.

import { XzReadableStream } from "xz-decompress";

/** @typedef {keyof typeof RUNTIME.packed} File */

const total = Object.values(RUNTIME.packed).reduce((sum, { size }) => sum + size, 0);
let arrived = 0;
let reported = 0;

/** @type {Promise<MessagePort>} */
const port = new Promise((resolve) =>
  addEventListener("message", ({ ports }) => (ports.length ? resolve(ports[0]) : downloadAll())),
);

/** @param {Uint8Array} bytes */
function count(bytes) {
  arrived += bytes.length;
  if (performance.now() - reported < 100) return;
  reported = performance.now();
  postMessage({ downloaded: Math.min(arrived / total, 0.99) });
}

/** @param {File} file It goes on arriving while it waits for its turn to be unpacked. */
async function download(file) {
  const { path } = RUNTIME.packed[file];
  const { ok, status, headers, body } = await fetch(new URL(`../${path}`, import.meta.url));
  if (!ok || !body) throw new Error(`${path}: status ${status}`);
  const counter = new TransformStream(
    {
      transform(bytes, out) {
        count(bytes);
        out.enqueue(bytes);
      },
    },
    {},
    { highWaterMark: Infinity },
  );
  // The service worker keeps its copy unpacked.
  return { file, stream: body.pipeThrough(counter), isPacked: !headers.has("Parchis-Kept") };
}

/** @param {Awaited<ReturnType<typeof download>>} download One that is cut off or garbled throws. */
async function passOn({ file, stream, isPacked }) {
  const reader = (isPacked ? new XzReadableStream(stream) : stream).getReader();
  for (;;) {
    const { value: bytes } = await reader.read();
    port.then((to) => to.postMessage({ file, bytes }, bytes ? [bytes.buffer] : []));
    if (!bytes) return;
  }
}

async function downloadAll() {
  try {
    const [, library] = await Promise.all([download("wasm").then(passOn), download("library")]);
    await passOn(library);
    // Python takes a while to start, and needs the game only then.
    await passOn(await download("game"));
    postMessage({ downloaded: 1 });
  } catch (error) {
    postMessage({ failed: `${error}` });
  }
}
