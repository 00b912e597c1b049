// Starts the page, on the newest release that is ready.

/**
 * A release that was fetched in the background takes over before the page starts, never after.
 * @returns {Promise<boolean>} whether it did, in which case these files are the old ones
 */
async function switchRelease() {
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return false;
  const channel = new MessageChannel();
  return new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    channel.port1.onmessage = () => resolve(false);
    waiting.postMessage("take over", [channel.port2]);
  });
}

// A browser that blocks storage refuses service workers too, and the page works without one.
if (await switchRelease().catch(() => false)) {
  location.reload();
} else {
  const script = /** @type {HTMLElement} */ (document.querySelector("script[data-glue]"));
  const glue = await import(script.dataset.glue ?? "");
  await glue.default({ module_or_path: script.dataset.wasm });
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

export {};
