// Downloads a list as homework that needs no server.
import catalog from "./catalog.js";
import { h } from "./dom.js";
import { checkbox, form, select, submit } from "./form.js";
import { download, send } from "./net.js";
import { languageName, named, t } from "./text.js";

const ACTIVITIES = ["cards", "hangman", "wordsearch", "spelling"];
const EXTENSIONS = { html: ".html", scorm: "-scorm.zip", site: "-site.zip" };
/** @typedef {keyof typeof EXTENSIONS} Format */
const FORMATS = /** @type {Format[]} */ (Object.keys(EXTENSIONS));

/**
 * @typedef {object} Exported
 * @property {{saved?: string, list?: string, occasion?: string}} list
 * @property {string} [token]
 * @property {string} [title]
 * @property {string[]} [activities] are asked for if they are not given
 */

/**
 * @param {() => Promise<Exported> | Exported} current is asked at each download
 * @param {boolean} asksActivities
 */
export function exporter(current, asksActivities) {
  const about = h("p", { class: "kept" });
  const format = select("format", t("export.format"), FORMATS.map((name) => [name, named("export.as", name)]));
  const describe = () => (about.textContent = named("export.about", format.querySelector("select")?.value ?? ""));
  format.addEventListener("change", describe);
  describe();

  /** @param {Fields} fields */
  async function save(fields) {
    const { list, token, title, activities = ACTIVITIES.filter((activity) => fields[activity]) } = await current();
    if (activities.length === 0) throw new Error(t("class.no_activities"));
    const body = { ...list, activities, format: fields.format, locale: fields.page_locale };
    const reply = await send("POST /exports", { token, body, slow: true });
    download(await reply.blob(), (title || t("site.name")) + EXTENSIONS[/** @type {Format} */ (fields.format)]);
  }

  return form({ class: "stack" }, save,
    format, about,
    asksActivities && h("fieldset", { class: "actions plain" }, h("legend", {}, t("teach.activities")),
      ACTIVITIES.map((activity) => checkbox(activity, named("activity", activity), true))),
    select("page_locale", t("export.locale"), catalog.locales.map((tag) => [tag, languageName(tag, tag)]), catalog.locale),
    submit(t("export.download")),
    h("p", { class: "kept" }, t("export.no_exam")));
}
