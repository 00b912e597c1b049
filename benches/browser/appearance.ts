declare global {
  /** When an element first matches the selector, on the clock of `performance.now`. */
  function appearance(selector: string): Promise<number>;
  var measured: Promise<number>;
}

/** Runs in the page. At first `measured` is when the board appears. */
export function defineAppearance() {
  globalThis.appearance = (selector) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        done(performance.now());
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true, attributes: true });
    });
  globalThis.measured = appearance("[role=gridcell]");
}
