// Starts the browsers that are installed, which CHROMIUM and FIREFOX may name.

import { chromium } from "playwright-core";

import { findBrowser } from "../../../scripts/browsers.js";

const QUIET_CHROMIUM = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

/** @param {string[]} extraFlags */
function chromiumOptions(extraFlags = []) {
  return { executablePath: findBrowser("chromium"), args: [...QUIET_CHROMIUM, ...extraFlags] };
}

/** @param {string[]} extraFlags */
export function launchChromium(extraFlags = []) {
  return chromium.launch(chromiumOptions(extraFlags));
}

/**
 * Chromium with a profile on disk. Any other counts as incognito, where nothing can be installed.
 * @param {string} folder
 */
export function launchChromiumProfile(folder) {
  return chromium.launchPersistentContext(folder, chromiumOptions());
}

/**
 * Playwright drives only its own build of Firefox, so this one is Puppeteer's.
 * @param {string} downloads The folder that it saves files in.
 */
export async function launchFirefox(downloads) {
  const { launch } = await import("puppeteer-core");
  return launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      // Otherwise a saved PDF opens in a tab, which takes the focus.
      "pdfjs.disabled": true,
      // Puppeteer makes all files one origin, which would hide what a user's Firefox refuses them.
      "security.fileuri.strict_origin_policy": true,
      // With no names and no proxy, Firefox's own services reach nothing.
      "network.dns.disabled": true,
      "network.proxy.type": 0,
    },
  });
}
