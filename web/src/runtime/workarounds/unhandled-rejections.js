/**
 * unhandled-rejections. A failed request is fatal, and a database that will not open is not.
 * @param {(reason: unknown) => void} onFatal
 * @param {AbortSignal} signal Ends the watch.
 */
export function watchRejections(onFatal, signal) {
  /** @param {PromiseRejectionEvent} event */
  const unhandled = (event) => {
    const { reason } = event;
    if (reason instanceof DOMException || reason instanceof Event) event.preventDefault();
    else onFatal(reason);
  };
  addEventListener("unhandledrejection", unhandled, { signal });
}
