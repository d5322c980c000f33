import catalog from "./catalog.js";
import { h } from "./dom.js";
import { button, field, fileButton, form, problems, select, submit, values } from "./form.js";
import { sentence, t } from "./text.js";

/** @typedef {import("./form.js").Choice} Choice */

/**
 * Takes a file that is chosen or dropped anywhere on the page, or pasted words.
 * @param {(file: Blob, name: string) => Promise<unknown>} take
 */
export function uploader(take) {
  const problem = problems();
  /** @param {File | undefined} file */
  const read = (file) => file && problem.run(() => take(file, file.name.replace(/\.\w+$/, "")));
  const chooser = h("input", { type: "file", onchange: () => read(chooser.files?.[0]) });
  const zone = h("label", { class: "drop" }, h("strong", {}, t("list.drop")), h("span", {}, t("list.formats")), fileButton(chooser));
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop" && zone.isConnected) read(event.dataTransfer.files[0]);
    });
  }
  const paste = form({ class: "stack" }, ({ text }) => take(new Blob([text]), ""),
    field(t("list.paste"), h("textarea", { name: "text", rows: 7, dir: "auto", required: true, placeholder: t("list.example") })), submit(t("list.read")));
  return h("div", { class: "columns" }, h("div", { class: "stack" }, zone, problem.el), paste);
}

/**
 * What was guessed about a file, and the ways to say otherwise.
 * @param {Reading} reading
 * @param {Fields} chosen
 * @param {(options: Fields) => Promise<unknown>} reread
 */
export function readingOptions({ notices, columns }, chosen, reread) {
  const problem = problems();
  /** @type {Choice} */
  const automatic = ["", t("choice.automatic")];
  /** @param {string[]} names @returns {Choice[]} */
  const plain = (names) => names.map((name) => [name, name]);
  const fields = h("div", { class: "fields", onchange: () => problem.run(() => reread(values(fields))) },
    columns.length > 1 && select("column", t("list.column"), [automatic, ...plain(columns), ["all", t("list.all_columns")]], chosen.column),
    columns.length > 1 && select("hint_column", t("list.hint_column"), [automatic, ...plain(columns)], chosen.hint_column),
    select("header", t("list.first_line"), [automatic, ["yes", t("list.is_title")], ["no", t("list.is_word")]], chosen.header),
    select("encoding", t("list.encoding"), [automatic, ...plain(catalog.encodings)], chosen.encoding));
  const restore = () => problem.run(() => reread({ ...chosen, header: "no" }));
  return h("div", { class: "stack" },
    notices.map(({ text, option }) => h("p", { class: "notice" }, h("span", {}, sentence(text)), option === "header" && button(t("list.bring_back"), restore))),
    fields, problem.el);
}
