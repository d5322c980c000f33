import catalog from "./catalog.js";
import { languageField, livesField, namedChoices } from "./choices.js";
import { h } from "./dom.js";
import { checkbox, input, select, setText, values } from "./form.js";
import { languageName, t } from "./text.js";

/** @typedef {Omit<WordList, "entries">} Details */

/**
 * A list's title, and how it is played. Call update when they have changed elsewhere.
 * @param {() => Details} current
 * @param {(changes: Details) => void} change
 */
export function details(current, change) {
  /** @type {import("./form.js").Choice} */
  const usual = ["", t("choice.usual")];
  const title = input("title", t("list.title"), { maxlength: 200 });
  const native = checkbox("native_letters", t("choice.native_letters"));
  const fields = h("div", { class: "fields" },
    title,
    languageField(current().lang),
    select("theme", t("choice.theme"), [usual, ...namedChoices("theme", catalog.themes)]),
    livesField(),
    select("hints", t("setup.hints"), [usual, ...namedChoices("hints", ["request", "shown", "off"])]));
  const el = h("div", { class: "stack" }, fields, native);
  el.addEventListener("input", (event) => {
    const { name } = /** @type {HTMLInputElement} */ (event.target);
    change({ [name]: values(el)[name] });
    showNative();
  });

  function showNative() {
    const { lang = "", native_letters } = current();
    native.hidden = !catalog.native_languages.includes(lang);
    /** @type {HTMLInputElement} */ (native.control).checked = Boolean(native_letters);
  }

  function update() {
    showNative();
    /** @type {Fields} */
    const list = current();
    setText(/** @type {HTMLInputElement} */ (title.control), list.title ?? "");
    for (const menu of el.querySelectorAll("select")) {
      const value = String(list[menu.name] ?? "");
      const offered = [...menu.options].some((option) => option.value === value);
      if (!offered) menu.append(h("option", { value }, menu.name === "lang" ? languageName(value) : value));
      if (menu.value !== value) menu.value = value;
    }
  }

  update();
  return { el, update };
}
