// The choice of a list, and of the language of its clues.
import catalog from "./catalog.js";
import { h } from "./dom.js";
import { field, options } from "./form.js";
import { ownLanguage } from "./region.js";
import { languageName, t } from "./text.js";

/** @typedef {import("./form.js").Choice} Choice */

/** @param {string[]} tags @returns {Choice[]} by their names */
export const languages = (tags) => tags
  .map((tag) => /** @type {Choice} */ ([tag, languageName(tag)]))
  .sort((a, b) => a[1].localeCompare(b[1], catalog.locale));

/** @returns {string} a theme in the visitor's language, to start a form with */
export const firstTheme = () => `${ownLanguage()}/animals`;

/** @returns {string[]} the languages that have built-in lists, the visitor's first */
function listLanguages() {
  const own = ownLanguage();
  const others = catalog.lists.map(({ lang }) => lang).filter((lang) => lang !== own);
  return [own, ...languages([...new Set(others)]).map(([tag]) => String(tag))];
}

/** @param {string} name of a list @returns {string[]} the other languages that have its theme */
function hintLanguages(name) {
  const own = catalog.lists.find((list) => list.name === name);
  const theme = name.split("/").pop();
  const others = catalog.lists.filter((list) => own && list.lang !== own.lang && list.name === `${list.lang}/${theme}`);
  return others.map(({ lang }) => lang);
}

/** @param {string} label @param {HTMLOptionElement[]} choices */
const group = (label, choices) => choices.length > 0 && h("optgroup", { label }, choices);

/** @param {string} lang @param {string | undefined} chosen */
function builtinGroup(lang, chosen) {
  const lists = catalog.lists.filter((list) => list.lang === lang);
  return group(languageName(lang), lists.map(({ name, title }) =>
    h("option", { value: name, selected: name === chosen, lang, "data-name": name }, title)));
}

/**
 * The fields that choose a list. The value of "list" names it as the API does, with the language of its clues,
 * as in es/animals:en.
 * @param {string | undefined} chosen
 * @param {Choice[]} extras come first
 * @param {Choice[]} saved are the desk's
 */
export function listFields(chosen, extras, saved) {
  const [name, hintLang = ""] = chosen?.startsWith("saved:") ? [chosen] : (chosen?.split(":") ?? []);
  const menu = h("select", { name: "list" }, options(extras, name), group(t("choice.own_lists"), options(saved, name)),
    listLanguages().map((lang) => builtinGroup(lang, name)));
  const clues = h("select");
  const cluesField = field(t("choice.hint_lang"), clues);
  const builtin = () => [...menu.options].filter((option) => option.dataset.name);

  /** @param {string} wanted a language for the clues, which holds if the chosen list can have it */
  function update(wanted) {
    const option = menu.selectedOptions[0];
    const choices = languages(hintLanguages(option?.dataset.name ?? ""));
    clues.replaceChildren(...options([["", t("choice.no_hint_lang")], ...choices], wanted));
    cluesField.hidden = choices.length === 0;
    for (const other of builtin()) other.value = other.dataset.name ?? "";
    if (clues.value) option.value += `:${clues.value}`;
  }

  // Both events come here before they reach a form that listens for them. To the form, other clues are another list.
  for (const type of ["input", "change"]) {
    menu.addEventListener(type, () => update(clues.value));
    clues.addEventListener(type, () => menu.dispatchEvent(new Event(type, { bubbles: true })));
  }
  // After a change of the page's language, the list comes back as one value.
  menu.addEventListener("carried", (event) => {
    const [carried, lang = ""] = /** @type {CustomEvent<string>} */ (event).detail.split(":");
    const option = builtin().find(({ dataset }) => dataset.name === carried);
    if (!option) return;
    option.selected = true;
    update(lang);
  });
  update(hintLang);
  return h("div", { class: "list-fields" }, field(t("choice.list"), menu), cluesField);
}
