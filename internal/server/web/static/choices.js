import catalog from "./catalog.js";
import { things } from "./desk.js";
import { select } from "./form.js";
import { KIND } from "./kind.js";
import { languages, listFields } from "./list-field.js";
import { named, t } from "./text.js";

/** @typedef {import("./form.js").Choice} Choice */

/** The lists on the desk. If it cannot be had, the built-in ones can still be played. */
export const savedLists = await things("list").catch(() => []);

/** @param {number} from @param {number} to @returns {Choice[]} */
export const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => [from + i, String(from + i)]);

/** @param {string} kind @param {string[]} names @returns {Choice[]} */
export const namedChoices = (kind, names) => names.map((name) => [name, named(kind, name)]);

/** @param {string} [chosen] */
export function languageField(chosen) {
  const tags = [...new Set([...catalog.languages, chosen ?? "en"])];
  return select("lang", t("choice.language"), [["", t("choice.automatic")], ...languages(tags)], chosen);
}

/** @param {number} [chosen] */
export const livesField = (chosen) => select("lives", t("choice.lives"), [["", t("choice.usual")], ...numbers(1, catalog.max_lives)], chosen);

/** @param {string} [chosen] */
export const themeField = (chosen = KIND.theme) => select("theme", t("choice.theme"), namedChoices("theme", catalog.themes), chosen);

/**
 * The choice of the desk's lists and the built-in ones, by language. Pass the form's values through words().
 * @param {string} [chosen]
 * @param {Choice[]} [extras] come first
 */
export function listField(chosen, extras = []) {
  return listFields(chosen, extras, savedLists.map((list) => [`saved:${list.id}`, list.title || t("list.untitled")]));
}

/** @param {string} value of a list field. Someone who has chosen a translation wants to see it. */
export const isTranslated = (value) => value.includes(":") && !value.startsWith("saved:");

/** What the field of each of a list's settings holds if nobody has chosen. */
const USUAL = { ...KIND, lives: "" };
const LIST_SETTINGS = /** @type {(keyof typeof USUAL)[]} */ (Object.keys(USUAL));

/** @param {string} value of a list field @returns {NonNullable<Thing["settings"]>} */
function settingsOf(value) {
  const saved = savedLists.find((list) => `saved:${list.id}` === value);
  if (saved) return { hints: KIND.hints, ...saved.settings };
  return isTranslated(value) ? { hints: KIND.hints } : {};
}

/**
 * Has a form's picture, lives and hints follow the saved list that is chosen in it.
 * @param {HTMLFormElement} form
 */
export function followList(form) {
  const menu = (/** @type {string} */ name) => /** @type {HTMLSelectElement | null} */ (form.elements.namedItem(name));
  /** @type {Map<HTMLSelectElement, string>} what each menu held before a list set it */
  const before = new Map();
  function take() {
    const settings = settingsOf(menu("list")?.value ?? "");
    for (const [control, value] of before) control.value = value;
    before.clear();
    for (const name of LIST_SETTINGS) {
      const control = menu(name);
      if (!control || !settings[name]) continue;
      before.set(control, control.value);
      control.value = String(settings[name]);
    }
    // An empty field leaves the lives to the list, so it could not bring back the usual number.
    menu("lives")?.options[0].toggleAttribute("disabled", Boolean(settings.lives));
  }
  form.addEventListener("change", ({ target }) => {
    if (target === menu("list")) take();
    else before.delete(/** @type {HTMLSelectElement} */ (target));
  });
  take();
}

/**
 * Turns the value of a list field into what the API takes.
 * @param {Fields} values
 * @returns {Fields}
 */
export function words({ list, ...rest }) {
  if (!list?.includes(":")) return { list, ...rest };
  // What the form only repeats is left to the list, which may have changed since the page read it.
  const settings = settingsOf(list);
  for (const name of LIST_SETTINGS) {
    if (rest[name] === (settings[name] ?? USUAL[name])) delete rest[name];
  }
  // The adversary cannot change a word whose clue is on show.
  const isEvil = rest.evil || rest.opponent === "evil";
  const source = isTranslated(list) ? { list } : { saved: list.slice("saved:".length) };
  return { ...source, defaults: isEvil ? { theme: KIND.theme } : KIND, ...rest };
}
