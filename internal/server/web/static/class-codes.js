// Takes the result codes of exported homework into a class's grid.
import { fill, h } from "./dom.js";
import { field, form, select, submit, values } from "./form.js";
import { comma, named, t } from "./text.js";

/** @typedef {import("./classroom.js").Classroom} Classroom */
/** @typedef {Schemas["CodeReceipt"]} CodeReceipt */

/** @param {CodeReceipt} receipt one that needs the teacher's eye */
function describe({ code, fate, name = "", list }) {
  if (fate === "other_list" && list) return t("codes.for_list", { name, list });
  return named("codes.fate", fate, { name, code });
}

/**
 * @param {Classroom} classroom
 * @param {() => {saved?: string, list?: string}} chosenList
 * @param {...HTMLElement} fields come first, such as one that chooses the list
 */
export function codesForm(classroom, chosenList, ...fields) {
  const outcome = h("div", { class: "stack", role: "status" });
  const strangers = h("div", { class: "stack" });
  /** @type {Fields} the id of the pupil whom the teacher has chosen, by a code's run */
  const pupils = {};

  /** @param {Fields} typed */
  async function collect({ codes }) {
    Object.assign(pupils, values(strangers));
    /** @type {CodeReceipt[]} */
    const receipts = await classroom.ask("POST /codes", { ...chosenList(), text: codes, pupils });
    /** @param {string} fate @returns {string[]} */
    const namesWith = (fate) => [...new Set(receipts.filter((receipt) => receipt.fate === fate).map(asEntered))];
    /** A name that was not quite the pupil's stands beside it, so that a wrong match can be seen. @param {CodeReceipt} receipt */
    const asEntered = ({ name = "", pupil = name }) => (pupil.toLowerCase() === name.toLowerCase() ? pupil : `${pupil} (${name})`);
    const [entered, repeated] = [namesWith("entered"), namesWith("repeated")];
    const faults = receipts.filter(({ fate }) => !["entered", "repeated", "no_pupil"].includes(fate));
    const dropped = [...new Set(receipts.flatMap((receipt) => receipt.dropped ?? []))];
    fill(outcome,
      receipts.length === 0 && h("p", { class: "notice" }, t("codes.none")),
      entered.length > 0 && h("p", {}, t("codes.entered", { n: entered.length, names: entered.join(comma()) })),
      repeated.length > 0 && h("p", { class: "kept" }, t("codes.repeated", { names: repeated.join(comma()) })),
      dropped.length > 0 && h("p", { class: "notice" }, t("codes.dropped", { words: dropped.join(comma()) })),
      faults.map((receipt) => h("p", { class: "notice" }, describe(receipt))));
    const unknown = [...new Map(receipts.filter(({ fate }) => fate === "no_pupil").map((receipt) => [receipt.run, receipt])).values()];
    /** @type {import("./form.js").Choice[]} */
    const choices = (classroom.current?.pupils ?? []).map(({ id, name }) => [id, name]);
    fill(strangers,
      unknown.length > 0 && h("p", { class: "notice", role: "alert" }, t("codes.unknown", { n: unknown.length })),
      unknown.map(({ run = "", name = "", before = "", code }) =>
        select(run, `${t("codes.who", { name })} ${before} ${code}`, [["", t("codes.nobody")], ...choices])));
    await classroom.read();
  }

  return form({ class: "stack" }, collect, ...fields,
    field(t("codes.paste"), h("textarea", { name: "codes", rows: 4, required: true, spellcheck: "false" })),
    outcome, strangers, submit(t("codes.enter")), h("p", { class: "kept" }, t("codes.about")));
}
