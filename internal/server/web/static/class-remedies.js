// What one click makes of a class's shaky words.
import { create } from "./desk.js";
import { fill, h, page } from "./dom.js";
import { button, problems, select, values } from "./form.js";
import { KIND } from "./kind.js";
import { enter, go } from "./memory.js";
import { decode, download, isRefused } from "./net.js";
import { usualPaper } from "./region.js";
import { named, sentence, t } from "./text.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {(format: string) => Promise<Schemas["Printout"]>} Printer */

/**
 * @param {Classroom} classroom
 * @param {() => URLSearchParams} scope
 */
export function remedies(classroom, scope) {
  const problem = problems();
  const outcome = h("div", { class: "stack", role: "status" });
  const look = h("div", { class: "fields" },
    select("kind", t("teach.sheet_kind"), [["search", named("activity", "wordsearch")], ["blanks", t("teach.blanks")]]),
    select("paper", t("teach.paper"), ["a4", "letter"].map((paper) => [paper, named("paper", paper)]), usualPaper()));

  /** @returns {Promise<Schemas["Cards"]>} */
  async function shakyWords() {
    const words = await classroom.ask(`GET /shaky?${scope()}`);
    if (words.entries.length === 0) throw new Error(t("teach.none_hard"));
    return words;
  }

  /** @param {string} [activity] */
  async function race(activity) {
    const words = await shakyWords();
    const body = { ...words, class: page.id, preset: "race", whole_list: true, activity, defaults: KIND };
    const { code, token } = await create("POST /rooms", { body });
    enter({ kind: "host", id: code, token, title: words.title });
  }

  /** @param {string} name @param {Printer} make */
  async function print(name, make, format = "pdf") {
    fill(outcome);
    try {
      const made = await make(format);
      download(decode(made.file, made.media_type), `${classroom.current?.name} - ${name}.${format}`);
      fill(outcome, made.notices.map((notice) => h("p", { class: "notice" }, sentence(notice))));
    } catch (error) {
      // A PDF has only the letters of the server's fonts, and a web page has all of the browser's.
      const asPage = () => problem.run(() => print(name, make, "html"));
      if (format === "pdf" && isRefused(error, "invalid")) fill(outcome, button(t("desk.print_page"), asPage));
      throw error;
    }
  }

  /** @type {Printer} */
  async function classSheet(format) {
    const seed = 1 + Math.floor(Math.random() * 99_999);
    const body = { ...(await shakyWords()), ...values(look), format, seed, clues: true, key: "yes", keep: true };
    return create("POST /worksheets", { body });
  }

  /** @type {Printer} */
  const ownSheets = (format) => classroom.ask(`POST /worksheets?${scope()}`, { ...values(look), format });
  /** @param {string} label @param {() => unknown} work */
  const remedy = (label, work) => button(label, () => problem.run(work));
  const el = h("section", { class: "card stack" },
    h("h2", {}, t("teach.remedies")),
    h("div", { class: "actions" },
      remedy(t("teach.race"), () => race()),
      remedy(t("learn.race"), () => race("spelling")),
      remedy(t("learn.cards"), () => go(`/cards?class=${page.id}&${scope()}`)),
      remedy(t("teach.sheet"), () => print(t("teach.sheet"), classSheet)),
      remedy(t("teach.own_sheets"), () => print(t("teach.own_sheets"), ownSheets))),
    h("details", {}, h("summary", {}, t("teach.sheet_look")), look), problem.el, outcome);
  return { el };
}
