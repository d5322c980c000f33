import { announce, explain, fill, h } from "./dom.js";
import { t } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {[value: string | number, label: string]} Choice */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {string} name
 * @param {string} label
 * @param {Fields} [attributes]
 */
export const input = (name, label, attributes = {}) => field(label, h("input", { name, autocomplete: "off", dir: "auto", ...attributes }));

/**
 * @param {Choice[]} choices
 * @param {unknown} [chosen]
 */
export const options = (choices, chosen) => choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));

/**
 * @param {string} name
 * @param {string} label
 * @param {Choice[]} choices
 * @param {unknown} [chosen]
 */
export function select(name, label, choices, chosen) {
  const numeric = choices.some(([value]) => typeof value === "number");
  return field(label, h("select", { name, "data-numeric": numeric }, options(choices, chosen)));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {boolean} [checked]
 */
export const checkbox = (name, label, checked) => h("label", { class: "check" }, h("input", { type: "checkbox", name, checked }), label);

/**
 * Gives a file input a button in the page's language. The browser would word its own. Put it inside a label.
 * @param {HTMLInputElement} chooser
 */
export function fileButton(chooser) {
  const chosen = h("bdi");
  chooser.classList.add("unseen");
  chooser.addEventListener("change", () => fill(chosen, chooser.files?.[0]?.name));
  return h("div", { class: "file" }, chooser, h("span", { class: "button" }, t("form.choose_file")), chosen);
}

/**
 * Returns what a form's controls hold, as the API takes it. Empty and hidden ones are left out.
 * @param {Element} form
 * @returns {Fields}
 */
export function values(form) {
  /** @type {Fields} */
  const all = {};
  for (const el of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))) {
    const toggles = el.type === "checkbox" || el.type === "radio";
    if (!el.value || el.type === "file" || (toggles && !el.checked) || el.closest("[hidden]")) continue;
    if (el.type === "checkbox") all[el.name] = true;
    else all[el.name] = el.type === "number" || "numeric" in el.dataset ? Number(el.value) : el.value;
  }
  return all;
}

/** A place for the error of whatever is run through it. */
export function problems() {
  const el = h("div", { class: "problem", role: "alert" });
  const busy = new Set();
  return {
    el,
    /** @param {unknown} [error] nothing clears it */
    set: (error) => fill(el, error ? h("p", {}, explain(error)) : null),
    /** @param {() => unknown} work it is dropped while other work of its kind runs, as after a double click */
    async run(work, kind = "") {
      if (busy.has(kind)) return;
      busy.add(kind);
      this.set();
      try {
        await work();
      } catch (error) {
        this.set(error);
      }
      busy.delete(kind);
    },
  };
}

/**
 * Points at the first field that must be filled in and is not, in the page's language and not the browser's.
 * @param {HTMLFormElement} form
 * @returns {boolean} whether there is none
 */
function checkFilled(form) {
  const required = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[required]")]);
  const empty = required.find((control) => control.validity.valueMissing);
  if (!empty) return true;
  empty.setCustomValidity(t("form.required"));
  empty.addEventListener("input", () => empty.setCustomValidity(""), { once: true });
  return empty.reportValidity();
}

/**
 * Makes a form that shows its own errors.
 * @param {Fields} attributes
 * @param {(values: Fields, form: HTMLFormElement) => unknown} submit
 * @param {...(Child | Child[])} children
 */
export function form(attributes, submit, ...children) {
  const problem = problems();
  const el = h("form", { ...attributes, novalidate: true }, ...children, problem.el);
  el.addEventListener("submit", (event) => {
    event.preventDefault();
    if (checkFilled(el)) problem.run(() => submit(values(el), el));
  });
  return el;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look]
 */
export const button = (label, onclick, look = "") => h("button", { type: "button", class: `button ${look}`, onclick }, label);

/** @param {string} label */
export const submit = (label) => h("button", { class: "button primary" }, label);

/**
 * Shows a link to pass on.
 * @param {string} label
 * @param {string} link
 */
export function shareable(label, link) {
  const box = h("input", { readonly: true, dir: "ltr", value: link, onfocus: () => box.select() });
  const copy = button(t("link.copy"), () => {
    box.select();
    // The newer clipboard API needs HTTPS, which a school network lacks.
    announce((copy.textContent = document.execCommand("copy") ? t("link.copied") : t("link.copy_yourself")));
  });
  return h("div", { class: "inline shareable" }, field(label, box), copy);
}

/**
 * Changes what a text field holds, and leaves the caret of someone who is typing in it where it is.
 * @param {HTMLInputElement} box
 * @param {string} text
 */
export function setText(box, text) {
  if (box.value === text) return;
  const { selectionStart, selectionEnd } = box;
  box.value = text;
  if (box === document.activeElement) box.setSelectionRange(selectionStart, selectionEnd);
}
