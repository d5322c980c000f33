import catalog from "./catalog.js";
import { h } from "./dom.js";
import { button, field, fileButton, form, problems, select, submit, values } from "./form.js";
import { sentence, t } from "./text.js";

/** @typedef {import("./form.js").Choice} Choice */

/** What may stand between a word and its hint. */
const MARKS = [",", ";", ":", "-", "–", "=", "/", "|"];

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
export function readingOptions({ notices, columns, sheets = [] }, chosen, reread) {
  const problem = problems();
  /** @type {Choice} */
  const automatic = ["", t("choice.automatic")];
  /** @param {string[]} names @returns {Choice[]} */
  const plain = (names) => names.map((name) => [name, name]);
  /** @type {Choice[]} */
  const separators = [["none", t("list.no_separator")], ["tab", t("list.tab")], ["space", t("list.space")], ...plain(MARKS)];
  const isSplitInDoubt = chosen.separator || notices.some(({ option }) => option === "separator");
  const kept = Object.fromEntries(Object.entries(chosen).filter(([name]) => name.startsWith("keep_")));
  function change() {
    const now = values(fields);
    // Another sheet or another separator has other columns.
    const { sheet, separator, encoding } = now;
    const isNewTable = sheet !== chosen.sheet || separator !== chosen.separator;
    return reread({ ...kept, ...(isNewTable ? { sheet, separator, encoding } : now) });
  }
  const fields = h("div", { class: "fields", onchange: () => problem.run(change) },
    sheets.length > 1 && select("sheet", t("list.sheet"), [automatic, ...plain(sheets)], chosen.sheet),
    isSplitInDoubt && select("separator", t("list.separator"), [automatic, ...separators], chosen.separator),
    columns.length > 1 && select("column", t("list.column"), [automatic, ...plain(columns), ["all", t("list.all_columns")]], chosen.column),
    columns.length > 1 && select("hint_column", t("list.hint_column"), [automatic, ...plain(columns)], chosen.hint_column),
    select("header", t("list.first_line"), [automatic, ["yes", t("list.is_title")], ["no", t("list.is_word")]], chosen.header),
    columns.length > 2 && select("reading_column", t("list.reading_column"), [automatic, ...plain(columns)], chosen.reading_column),
    columns.length > 2 && select("picture_column", t("list.picture_column"), [automatic, ...plain(columns)], chosen.picture_column),
    select("encoding", t("list.encoding"), [automatic, ...plain(catalog.encodings)], chosen.encoding));
  /** @param {string} [option] of a notice @returns {HTMLElement | false} a button, if it is about something skipped */
  function restorer(option = "") {
    const undo = option === "header" ? { header: "no" } : option.startsWith("keep-") && { [option.replace("-", "_")]: true };
    return undo && button(t("list.bring_back"), () => problem.run(() => reread({ ...chosen, ...undo })));
  }
  return h("div", { class: "stack" },
    notices.map(({ text, option }) => h("p", { class: "notice" }, h("span", {}, sentence(text)), restorer(option))),
    fields, problem.el);
}
