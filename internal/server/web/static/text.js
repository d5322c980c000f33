import catalog from "./catalog.js";

/**
 * Returns the wording of a key, with its {places} filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  return catalog.texts[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * Returns the wording of a theme, shape or the like, or its own name if it has none yet.
 * @param {string} kind
 * @param {string} name
 */
export function named(kind, name) {
  return catalog.texts[`${kind}.${name}`] ?? capital(name);
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text a message from the server */
export const sentence = (text) => capital(text) + (/[.!?]$/.test(text) ? "" : ".");

/** @param {string} tag */
export function languageName(tag) {
  return new Intl.DisplayNames([t("site.lang")], { type: "language" }).of(tag) ?? tag;
}
