// Finds the installed browsers. Run on its own, it fails with advice if there is no Chromium.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @returns {string | undefined} */
export function chromium() {
  return process.env.CHROMIUM ?? onPath(["chromium", "chromium-browser", "google-chrome"]);
}

/** @returns {string | undefined} */
export function firefox() {
  return process.env.FIREFOX ?? onPath(["firefox", "firefox-esr"]);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !existsSync(chromium() ?? "")) {
  console.error(
    "The browser tests need Chromium or Chrome. Install it (on Debian: apt install chromium), " +
      "or set CHROMIUM to its path.",
  );
  process.exit(1);
}
