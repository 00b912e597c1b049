// Finds the installed browsers. Run on its own, it fails with advice if one that is needed is missing.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const { env } = process;
const MAC_FOLDERS = ["/Applications", join(homedir(), "Applications")];
const WINDOWS_FOLDERS = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string | undefined} the first of the files that one of the folders has
 */
function findIn(folders, ...files) {
  const known = folders.filter((folder) => folder !== undefined);
  return files.flatMap((file) => known.map((folder) => join(folder, file))).find(existsSync);
}

/** @param {string[]} names */
const onPath = (...names) => findIn((env.PATH ?? "").split(delimiter), ...names);

/** @returns {string | undefined} */
export function chromium() {
  return (
    env.CHROMIUM ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    findIn(
      MAC_FOLDERS,
      "Chromium.app/Contents/MacOS/Chromium",
      "Google Chrome.app/Contents/MacOS/Google Chrome",
    ) ??
    findIn(
      WINDOWS_FOLDERS,
      "Chromium/Application/chrome.exe",
      "Google/Chrome/Application/chrome.exe",
    )
  );
}

/**
 * Chromium's headless shell draws no toolbar for each test's window, which halves a test's work.
 * @returns {string | undefined} the shell, or else the whole browser
 */
export function lightestChromium() {
  return env.CHROMIUM ?? onPath("chromium-headless-shell", "chrome-headless-shell") ?? chromium();
}

/** @param {string | undefined} executablePath */
export const launching = (executablePath) => ({ executablePath, args: ["--disable-quic"] });

/** @returns {string | undefined} */
export function firefox() {
  return (
    env.FIREFOX ??
    onPath("firefox", "firefox-esr") ??
    findIn(MAC_FOLDERS, "Firefox.app/Contents/MacOS/firefox") ??
    findIn(WINDOWS_FOLDERS, "Mozilla Firefox/firefox.exe")
  );
}

/** Only a run outside CI may leave Firefox out. */
export const skipsFirefox = !firefox() && !env.CI;

/**
 * @param {string | undefined} path
 * @param {string} advice
 */
function insistOn(path, advice) {
  if (existsSync(path ?? "")) return;
  console.error(advice);
  process.exit(1);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  insistOn(
    chromium(),
    "The browser tests need Chromium or Chrome. Install it (on Debian: apt install chromium " +
      "chromium-headless-shell), or set CHROMIUM to its path.",
  );
  if (skipsFirefox) console.error("Firefox is not installed, so its tour will be skipped.");
  else insistOn(firefox(), "Firefox was not found. Install it, or set FIREFOX to its path.");
}
