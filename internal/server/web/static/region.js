// What follows from where a visitor lives and what they read.
import catalog from "./catalog.js";

/** The countries that print on US Letter, by Unicode CLDR. */
const LETTER_COUNTRIES = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/** @param {string} tag */
const languageOf = (tag) => tag.split("-")[0].toLowerCase();

/** The browser's languages. Some systems give it names such as en-US@posix, which Intl would refuse. */
const spoken = navigator.languages.map((tag) => tag.match(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}\b)?/)?.[0] ?? "en");

/** The page's language as the browser's region writes it, since 3/4 is March in one and April in another. */
export const regional = spoken.find((tag) => languageOf(tag) === catalog.locale) ?? catalog.locale;

/** @returns {string} the paper that is usual where the visitor lives. Browsers everywhere add en-US as a last resort. */
export function usualPaper() {
  const own = spoken.filter((tag) => languageOf(tag) === languageOf(spoken[0]));
  const country = own.map((tag) => new Intl.Locale(tag).region).find(Boolean) ?? "";
  return LETTER_COUNTRIES.includes(country) ? "letter" : "a4";
}

/** @returns {string} the language whose lists come first: the page's, or the browser's if that has lists but no pages */
export function ownLanguage() {
  const browsers = languageOf(spoken[0] ?? "").replace(/^n[bn]$/, "no");
  /** @param {string} lang */
  const hasLists = (lang) => catalog.lists.some((list) => list.lang === lang);
  if (catalog.locale === "en" && !catalog.locales.includes(browsers) && hasLists(browsers)) return browsers;
  return hasLists(catalog.locale) ? catalog.locale : "en";
}
