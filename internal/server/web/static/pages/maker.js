import catalog from "../catalog.js";
import { listField, namedChoices, words } from "../choices.js";
import { fill, h, show } from "../dom.js";
import { button, checkbox, field, fileButton, input, problems, select, values } from "../form.js";
import { enter, recall, remember } from "../memory.js";
import { api, decode, download, encode } from "../net.js";
import { named, sentence, t } from "../text.js";

/** @type {WordList | null} the words that another page passed on */
const given = recall("words", "sessionStorage");
const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));
const asked = new URLSearchParams(location.search).get("list");
const earlier = recall("maker", "sessionStorage");
/** @type {Fields} */
const was = earlier?.asked === asked ? earlier : { list: asked ?? "en/animals", level: "medium" };

/** @param {string} name @param {Fields} [attributes] */
const text = (name, attributes) => input(name, named("maker", name), { value: was[name], ...attributes });
/** @param {string} name */
const flag = (name) => checkbox(name, named("maker", name), was[name]);
/** @param {string} name @param {string[]} names */
const choice = (name, names) => select(name, named("maker", name), namedChoices(name, names), was[name]);
/** @param {string} name */
const lines = (name) => field(named("maker", name), h("textarea", { name, rows: 5, dir: "auto" }, was[name]));

const typed = lines("text");
const seed = text("seed", { type: "number", value: was.seed ?? newSeed() });
const mask = h("input", { type: "file", name: "mask", accept: ".png,.txt,.csv" });
/** @type {import("../form.js").Choice[]} */
const sources = given ? [["given", given.title ?? ""], ["typed", t("maker.typed")]] : [["typed", t("maker.typed")]];
const options = h("form", { class: "card stack", novalidate: true, "aria-label": t("maker.options"), onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
  listField(was.list, sources), typed,
  h("div", { class: "fields" },
    text("title", { maxlength: 200 }), choice("level", catalog.levels),
    select("shape", t("maker.shape"), [["", t("maker.square")], ...namedChoices("shape", catalog.shapes)], was.shape),
    text("count", { type: "number", min: 1 }), text("message"), text("copies", { type: "number", min: 1, max: 60, placeholder: 1 })),
  flag("clues"), flag("lowercase"), flag("large_print"),
  h("details", {}, h("summary", {}, t("maker.more")), h("div", { class: "stack" },
    h("div", { class: "fields" },
      text("size", { placeholder: t("maker.size_example") }), text("directions", { placeholder: "e,s,se" }), text("secrets"),
      choice("paper", ["a4", "letter"]), select("key", t("maker.key"), [["", t("choice.usual")], ...namedChoices("answers", ["yes", "no", "only"])], was.key), seed),
    flag("no_accents"), flag("allow_missing"), field(t("maker.mask"), fileButton(mask)), lines("grid"))));

/** @returns {Promise<Fields>} */
async function order() {
  const { secrets, ...fields } = values(options);
  const source = { given: { ...given, ...fields, list: undefined }, typed: { ...fields, list: undefined } }[/** @type {string} */ (fields.list)];
  if (fields.list === "typed" && !fields.text) throw new Error(t("maker.type_some"));
  return { ...(source ?? words(fields)), secrets: secrets?.split(",").map((/** @type {string} */ word) => word.trim()).filter(Boolean), mask: mask.files?.[0] && (await encode(mask.files[0])) };
}

const sheet = h("img", { class: "sheet", alt: t("maker.preview"), hidden: true });
const notices = h("div", { class: "stack", role: "status" });
const problem = problems();
let running = new AbortController();
let timer = 0;

/** @param {string[]} texts */
const tell = (texts) => fill(notices, texts.map((notice) => h("p", { class: "notice" }, sentence(notice))));

async function preview() {
  running.abort();
  const { signal } = (running = new AbortController());
  try {
    const made = await api("POST /worksheets", { body: { ...(await order()), format: "svg" }, signal });
    URL.revokeObjectURL(sheet.src);
    Object.assign(sheet, { src: URL.createObjectURL(decode(made.file, made.media_type)), hidden: false });
    sheet.classList.remove("stale");
    tell(made.notices);
    problem.set();
  } catch (error) {
    if (!signal.aborted) problem.set(error);
  }
}

function changed() {
  typed.hidden = values(options).list !== "typed";
  remember("maker", { ...values(options), asked }, "sessionStorage");
  sheet.classList.add("stale");
  clearTimeout(timer);
  timer = setTimeout(preview, sheet.hidden ? 0 : 250);
}

/** @param {string} format */
const save = (format) => () => problem.run(async () => {
  const body = await order();
  const made = await api("POST /worksheets", { body: { ...body, format } });
  tell(made.notices);
  download(decode(made.file, made.media_type), `${body.title || t("site.wordsearch")}.${format}`);
});

async function share() {
  const body = await order();
  enter({ kind: "p", title: body.title, ...(await api("POST /puzzles", { body })) });
}

function shuffle() {
  /** @type {HTMLInputElement} */ (seed.control).value = newSeed();
  changed();
}

options.addEventListener("input", changed);
show(t("door.p"), h("h1", {}, t("door.p")), h("div", { class: "split maker" }, options,
  h("section", { class: "stack", "aria-label": t("maker.preview") },
    h("div", { class: "actions" }, button(t("maker.pdf"), save("pdf"), "primary"), button(t("maker.solve"), () => problem.run(share)), button(t("maker.shuffle"), shuffle)),
    problem.el, notices, sheet,
    h("div", { class: "actions" }, ["png", "svg", "html", "csv"].map((format) => button(named("format", format), save(format), "quiet"))))));
changed();
