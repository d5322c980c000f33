// Bundles the player of exported homework into internal/export/built, which is committed so that Go alone builds the program.
// With --check it writes nothing, and fails if those files are stale.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const PLAYER = "internal/export/player";
const BUILT = "internal/export/built";

/** @type {import("esbuild").Plugin} gives the components the player's catalog in place of the server's */
const ownCatalog = {
  name: "catalog",
  setup: (b) => b.onResolve({ filter: /\/catalog\.js$/ }, () => ({ path: resolve(PLAYER, "catalog.js") })),
};

/** @param {string} entry */
const bundle = (entry) => build({
  entryPoints: [`${PLAYER}/${entry}`], bundle: true, minify: true, write: false, metafile: true, format: "iife",
  target: ["safari15", "chrome90", "firefox94"], nodePaths: ["tools/node_modules"], plugins: [ownCatalog],
  charset: "ascii", legalComments: "none",
});

const [script, style] = await Promise.all([bundle("main.js"), bundle("player.css")]);
const code = script.outputFiles[0].text;
const sources = Object.keys(script.metafile.inputs).map((file) => readFileSync(file, "utf8")).join("\n");
/** @param {RegExp} pattern @returns {string[]} the names in the sources that the bundle still has */
const named = (pattern) => [...sources.matchAll(pattern)].map((match) => match[1]).filter((name) => code.includes(`"${name}"`));
const texts = [...named(/\bt\("([\w.]+)"/g), ...named(/\bnamed\("([\w.]+)"/g).map((group) => `${group}.`)];

const files = {
  // An old browser must be told so by a script of its own, since it may not even parse the other.
  "old.txt": readFileSync("internal/server/web/static/old.js", "utf8"),
  "script.txt": code,
  "style.txt": style.outputFiles[0].text,
  "texts.txt": `${[...new Set(texts)].sort().join("\n")}\n`,
};
for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(`${BUILT}/${name}`, text);
  } else if (readFileSync(`${BUILT}/${name}`, "utf8") !== text) {
    console.error(`${BUILT}/${name} is stale; run node tools/player.mjs`);
    process.exitCode = 1;
  }
}
