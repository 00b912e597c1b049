// Starts the page, on the newest release that is ready, or says why it cannot.

/** A module whose one function uses a SIMD instruction: `i32.const 0`, `i8x16.splat`. */
// biome-ignore format: a line for each section
const SIMD_PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0,
  10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
);

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** How long the page waits for a new release to take over, before it starts on the old one. */
const TAKEOVER_MS = 2000;

/**
 * Lets a release that was fetched in the background take over, which reloads the page.
 * @returns {Promise<void>} settled once the page should start on these files after all
 */
async function offerTakeover() {
  watchForTakeover();
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return;
  const channel = new MessageChannel();
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, TAKEOVER_MS);
    const reload = () => {
      clearTimeout(timer);
      location.reload();
    };
    // The old release's files go when the new one takes over, however late that is.
    navigator.serviceWorker.oncontrollerchange = reload;
    channel.port1.onmessage = () => resolve();
    waiting.postMessage("take over", [channel.port2]);
  });
}

/** For a page that can't go on as it is once another release is serving its files. */
function reloadOnTakeover() {
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
}

/** A release that has lost its files makes way for the next at once, even with this page open. */
function watchForTakeover() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  if (serviceWorker.controller) reloadOnTakeover();
  // On a first visit, the first worker to come is that of the page's own release, so only the next
  // change reloads.
  else serviceWorker.oncontrollerchange = reloadOnTakeover;
}

/** @returns {string | undefined} what keeps this browser from running the page */
function missingFeature() {
  if (typeof WebAssembly !== "object") {
    return "Cellmate needs WebAssembly, which this browser doesn't have or has switched off.";
  }
  if (!WebAssembly.validate(SIMD_PROBE)) {
    return "Cellmate needs WebAssembly SIMD, which this browser doesn't have. A newer version will have it.";
  }
  // A browser with these two has all else that the style sheets use.
  if (!CSS.supports("color", "light-dark(red, blue)") || !CSS.supports("selector(:has(&))")) {
    return "This browser is too old for Cellmate, which needs Safari 17.5, Chrome 123 or Firefox 121.";
  }
}

/** @param {string} cause */
function refuse(cause) {
  const alert = document.createElement("p");
  alert.setAttribute("role", "alert");
  alert.className = "notice";
  alert.textContent = cause;
  element("loading").replaceWith(alert);
}

/**
 * A panic ends in a trap. The program can't go on, so the way back is plain HTML.
 * @param {unknown} error
 */
function noticeCrash(error) {
  if (error instanceof WebAssembly.RuntimeError) {
    /** @type {HTMLDialogElement} */ (element("crash")).showModal();
  }
}

async function start() {
  addEventListener("error", ({ error }) => noticeCrash(error));
  addEventListener("unhandledrejection", ({ reason }) => noticeCrash(reason));
  const script = /** @type {HTMLElement} */ (document.querySelector("script[data-glue]"));
  try {
    const glue = await import(script.dataset.glue ?? "");
    await glue.default({ module_or_path: script.dataset.wasm });
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError)) {
      refuse("Cellmate's WebAssembly failed to load. Check the connection, and reload the page.");
      // The HTTP cache may be holding a wrong file, which only the service worker gets past.
      reloadOnTakeover();
    }
    throw error;
  } finally {
    navigator.serviceWorker?.register("offline.js").catch(() => {});
  }
  element("splash").remove();
}

// The browsers that lack SIMD also lack `await` outside a function.
async function main() {
  const missing = missingFeature();
  if (missing) return refuse(missing);
  // A browser that blocks storage refuses service workers too, and the page works without one.
  await offerTakeover().catch(() => {});
  await start();
}

main();

export {};
