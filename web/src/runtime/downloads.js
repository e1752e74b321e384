// In PyScript's worker: the files that downloader.js passes on, as they arrive.

const { port1, port2 } = new MessageChannel();
postMessage({ port: port2 }, { transfer: [port2] });

/** @param {keyof typeof RUNTIME.packed} wanted It has to be asked for before any of it arrives. */
export function download(wanted) {
  port1.start();
  return new ReadableStream({
    start(stream) {
      port1.addEventListener("message", ({ data: { file, bytes } }) => {
        if (file === wanted) bytes ? stream.enqueue(bytes) : stream.close();
      });
    },
  });
}
