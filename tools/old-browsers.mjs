// Fails if a script or a style sheet of the pages uses what the oldest supported browsers lack, by MDN's data.
// With arguments, it checks those files instead.
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const support = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15, chrome: 90, chrome_android: 90, firefox: 94 };
const PAGES = ["internal/server/web/static", "internal/export/player"];

/** What a page does as well without, or looks for before it uses it. */
const OPTIONAL = new Set([
  "accent-color", // the browser's own blue
  ":focus-visible", // the browser's own ring
  "::-webkit-details-marker", // only old Safari draws that marker
  "user-select", // it stands beside its prefixed form
  "user-select: all", // so does this
  "font-family: ui-rounded", // the next font in the list
  "overflow-wrap: anywhere", // the body's break-word
  "cursor: pointer", // a touch screen has no pointer
  "::selection", // iOS leaves selected text as it is
  "CanvasRenderingContext2D.imageSmoothingQuality", // the browser's usual scaling
  "PerformanceNavigationTiming.type", // the maker then keeps what was in its form
]);

/** @param {any} feature from MDN's data @returns {string[]} the oldest browsers that lack it */
function lacking(feature) {
  /** @param {any} statement @param {number} version */
  const holds = ({ version_added, version_removed, prefix, flags, alternative_name }, version) =>
    parseFloat(String(version_added).replace("≤", "")) <= version && !prefix && !flags && !alternative_name &&
    !(parseFloat(version_removed) <= version);
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![feature.__compat.support[browser] ?? []].flat().some((s) => holds(s, version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

/** @param {string} place @param {string} name @param {any} feature nothing if MDN does not know it */
function check(place, name, feature) {
  const browsers = feature?.__compat && !OPTIONAL.has(name) ? lacking(feature) : [];
  if (browsers.length === 0) return;
  console.error(`${place}: ${name} is not in ${browsers.join(", ")}`);
  process.exitCode = 1;
}

/** @param {string} unit */
function unitFeature(unit) {
  const lengths = support.css.types.length;
  if (unit.startsWith("cq")) return lengths.container_query_length_units;
  return /^[dsl]v/.test(unit) ? lengths.viewport_percentage_units_dynamic : lengths[unit];
}

/** @param {string} file */
function checkStyles(file) {
  const { properties, selectors, types } = support.css;
  css.walk(css.parse(readFileSync(file, "utf8"), { positions: true, parseCustomProperty: true }), function (node) {
    const place = `${file}:${node.loc?.start.line}`;
    if (node.type === "Atrule" && node.name === "supports") return css.walk.skip;
    if (node.type === "Atrule") check(place, `@${node.name}`, support.css["at-rules"][node.name]);
    if (node.type === "Declaration") check(place, node.property, properties[node.property]);
    if (node.type === "Identifier" && this.declaration) {
      check(place, `${this.declaration.property}: ${node.name}`, properties[this.declaration.property]?.[node.name]);
    }
    if (node.type === "PseudoClassSelector") check(place, `:${node.name}`, selectors[node.name]);
    if (node.type === "PseudoElementSelector") check(place, `::${node.name}`, selectors[node.name]);
    if (node.type === "NestingSelector") check(place, "&", selectors.nesting);
    if (node.type === "Dimension") check(place, node.unit, unitFeature(node.unit));
    if (node.type === "Function") check(place, `${node.name}()`, types[node.name] ?? types.color[node.name]);
    return undefined;
  });
}

/** @param {string} name of an interface of TypeScript's library @returns {any} */
function interfaceNamed(name) {
  const plain = name.replace(/Constructor$|^Readonly/, "").replace(/^(Float|Int|Uint)\d+Array$/, "TypedArray");
  return support.api[plain] ?? support.javascript.builtins[plain] ?? support.javascript.builtins.Intl[plain];
}

/** @param {string[]} files */
function checkScripts(files) {
  const options = { allowJs: true, checkJs: true, target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext, types: [] };
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  /** @param {ts.Node} node */
  function visit(node) {
    const source = node.getSourceFile();
    const place = `${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
    const declared = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
    if (declared && program.isSourceFileDefaultLibrary(declared.getSourceFile())) {
      const owner = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node && node.parent.expression;
      const type = owner && checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(owner)));
      const names = [declared.parent.name?.text, type && type.symbol?.name, "Element", "Window"].filter(Boolean);
      const name = names.find((one) => interfaceNamed(one)?.[node.text]);
      if (owner && name) check(place, `${name}.${node.text}`, interfaceNamed(name)[node.text]);
      else check(place, node.text, interfaceNamed(node.text) ?? support.api.Window[node.text]);
    }
    if (ts.isClassStaticBlockDeclaration(node)) check(place, "static {}", support.javascript.classes.static.initialization_blocks);
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      check(place, "(?<=", support.javascript.regular_expressions.lookbehind_assertion);
    }
    if (ts.isStringLiteralLike(node) && node.text.includes(":has(")) check(place, ":has", support.css.selectors.has);
    ts.forEachChild(node, visit);
  }
  for (const file of files.filter((name) => name.endsWith(".js"))) visit(program.getSourceFile(file));
}

const named = process.argv.slice(2);
const filesIn = (/** @type {string} */ folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`);
const files = named.length > 0 ? named : PAGES.flatMap(filesIn);
files.filter((file) => file.endsWith(".css")).forEach(checkStyles);
checkScripts(files.filter((file) => /\.(js|d\.ts)$/.test(file)));
