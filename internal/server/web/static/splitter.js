// Saves each sheet of a workbook, or the words under each heading, as a list of its own.
import { create, things } from "./desk.js";
import { explain, fill, h } from "./dom.js";
import { button, problems } from "./form.js";
import { tokenOf } from "./memory.js";
import { identify, sameList } from "./merge.js";
import { isRefused } from "./net.js";
import { fetchList } from "./saver.js";
import { t } from "./text.js";

/**
 * Returns a list's id, and saves it unless the desk has it, as after a second press or a reply that was lost.
 * @param {WordList} list
 * @param {Thing[]} saved the desk's lists
 */
async function saveOnce(list, saved) {
  for (const { id } of saved.filter(({ title }) => title === list.title)) {
    const found = await fetchList({ id, token: tokenOf(id) ?? "" });
    if (sameList(identify({ title: list.title, lang: list.lang, entries: found.list.entries }), identify(list))) return id;
  }
  return /** @type {string} */ ((await create("POST /lists", { body: { ...list, native_letters: true } })).id);
}

/**
 * @param {Reading} reading
 * @param {(sheet: string) => Promise<Reading>} readSheet
 * @returns {HTMLElement | false}
 */
export function splitter({ lang, sheets = [], parts = [] }, readSheet) {
  const problem = problems();
  const outcome = h("div", { role: "status" });

  /** @param {{title: string, read: () => Promise<Pick<WordList, "lang" | "entries">>}[]} sources */
  async function saveAll(sources) {
    const saved = await things("list");
    const lines = h("ul");
    fill(outcome, h("p", {}, t("list.split_saved")), lines);
    for (const { title, read } of sources) {
      try {
        const words = await read();
        const id = await saveOnce({ title, lang: words.lang, entries: words.entries }, saved);
        lines.append(h("li", {}, h("a", { href: `/list/${id}`, dir: "auto" }, title)));
      } catch (error) {
        if (!isRefused(error, "invalid")) throw error;
        const cause = explain(error);
        lines.append(h("li", {}, t("list.split_skipped", { title, cause })));
      }
    }
  }
  const bySheet = sheets.map((title) => ({ title, read: () => readSheet(title) }));
  const byHeading = parts.map(({ title, entries }) => ({ title: title || t("list.split_first"), read: async () => ({ lang, entries }) }));
  /** @param {string} label @param {Parameters<typeof saveAll>[0]} sources */
  const offer = (label, sources) => sources.length > 1 && button(label, () => problem.run(() => saveAll(sources)));
  const offers = [
    offer(t("list.split_sheets", { n: sheets.length }), bySheet),
    offer(t("list.split_headings", { n: parts.length }), byHeading),
  ];
  return offers.some(Boolean) && h("div", { class: "stack" }, h("div", { class: "actions" }, offers), outcome, problem.el);
}
