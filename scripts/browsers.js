// Finds the browsers that the tests drive. As a command, it succeeds if the one named is installed.

import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, { variable: string, commands: string[], macApps: string[] }>} */
const BROWSERS = {
  chromium: {
    variable: "CHROMIUM",
    commands: ["chromium", "chromium-browser", "google-chrome"],
    macApps: ["Chromium.app/Contents/MacOS/Chromium", "Google Chrome.app/Contents/MacOS/Google Chrome"],
  },
  firefox: { variable: "FIREFOX", commands: ["firefox-esr", "firefox"], macApps: ["Firefox.app/Contents/MacOS/firefox"] },
  webkit: { variable: "WEBKIT_DRIVER", commands: ["WebKitWebDriver"], macApps: [] },
};

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findBrowser(name) {
  const browser = BROWSERS[name];
  if (!browser) throw new Error(`There is no browser called ${name}.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = [
    ...browser.commands.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...browser.macApps.flatMap((app) => ["/", homedir()].map((root) => join(root, "Applications", app))),
  ];
  return process.env[browser.variable] || paths.find((path) => existsSync(path));
}

const [, script, name = ""] = process.argv;
if (script && existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) {
  process.exitCode = findBrowser(name) ? 0 : 1;
}
