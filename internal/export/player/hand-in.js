// Asks for the pupil's name, and shows the code that takes their results to the teacher.
import { announce, fill, h } from "../../server/web/static/dom.js";
import { button, form, input, submit } from "../../server/web/static/form.js";
import { t } from "../../server/web/static/text.js";
import { LONGEST_NAME, resultCode } from "./code.js";

/** @param {import("./study.js").Study} study */
export function handIn(study) {
  const shown = h("div", { class: "stack" });

  /** @param {Fields} fields */
  function showCode(fields) {
    const name = fields.name.normalize().trim().replace(/\s+/g, " ");
    if (!name) throw new Error(t("form.required"));
    study.saved.name = name;
    study.save();
    const code = h("p", { class: "result-code", dir: "ltr", translate: "no" }, resultCode(study.tables.tag, study.saved, name));
    const copy = button(t("link.copy"), () => {
      getSelection()?.selectAllChildren(code);
      // The newer clipboard API needs HTTPS, which a file on a disk lacks.
      announce((copy.textContent = document.execCommand("copy") ? t("link.copied") : t("link.copy_yourself")));
    }, "primary");
    fill(shown, h("p", {}, t("homework.send_code", { name })), code, copy);
    copy.focus();
  }

  const value = study.saved.name ?? study.keeper.name;
  const asking = form({ class: "inline", oninput: () => fill(shown) }, showCode,
    input("name", t("homework.name"), { required: true, maxlength: LONGEST_NAME, value }), submit(t("homework.get_code")));
  if (study.standing().isComplete) return h("section", { class: "card stack" }, h("h2", {}, t("homework.finished")), asking, shown);
  return h("details", { class: "card" }, h("summary", {}, t("homework.hand_in_early")), h("div", { class: "stack" }, asking, shown));
}
