// The wording of the pages. It fills in the server's catalog as internal/message does.
import catalog from "./catalog.js";
import { regional } from "./region.js";

const plurals = new Intl.PluralRules(catalog.locale);
// The catalogs' own texts have the digits 0 to 9 in every language.
const numbers = new Intl.NumberFormat(`${regional}-u-nu-latn`);
const isMirrored = document.documentElement.dir === "rtl";
// The texts that only this page needs come in the page itself.
Object.assign(catalog.texts, JSON.parse(document.querySelector("#texts")?.textContent || "{}"));

/**
 * Returns the text of an id, with its {{.arguments}} filled in. An unknown id is its own text.
 * @param {string} id
 * @param {Record<string, string | number>} [args] n chooses the plural form
 */
export function t(id, args = {}) {
  const forms = catalog.texts[id];
  const category = typeof args.n === "number" ? plurals.select(args.n) : "other";
  const template = forms?.[category] ?? forms?.other ?? id;
  return template.replace(/\{\{\s*\.(\w+)\s*\}\}/g, (place, name) => written(args[name] ?? place));
}

/**
 * Writes an argument. In a mirrored page a name or a word is isolated, so that it keeps its own direction.
 * @param {string | number} value
 */
function written(value) {
  if (typeof value === "number") return numbers.format(value);
  return isMirrored && value ? `\u2068${value}\u2069` : value;
}

/**
 * Returns the label of one of a group of choices, such as a theme. One that has no text yet goes by its name.
 * @param {string} group
 * @param {string} name
 * @param {Record<string, string | number>} [args]
 */
export function named(group, name, args) {
  const id = `${group}.${name}`;
  return id in catalog.texts ? t(id, args) : capital(name);
}

/**
 * @param {string} text
 * @param {string} [locale] of the text
 */
export const capital = (text, locale = catalog.locale) => text.charAt(0).toLocaleUpperCase(locale) + text.slice(1);

/** @returns {string} what stands between the items of a list */
export const comma = () => t("phrase.comma", { text: "" });

/** @param {string} place a label @param {string} cause what follows the language's own colon */
export const labelled = (place, cause) => t("phrase.place", { place, cause });

/** @param {string} text a message from the server */
export const sentence = (text) =>
  capital(text) + (/[.!?。！？؟।]$/.test(text) ? "" : t("phrase.sentence", { text: "" }));

/**
 * Returns the name of a language, as a menu lists it.
 * @param {string} tag
 * @param {string} [locale] the language to say it in
 */
export function languageName(tag, locale = catalog.locale) {
  const name = new Intl.DisplayNames([locale], { type: "language" }).of(tag) ?? tag;
  return name === tag ? tag : capital(name, locale);
}
