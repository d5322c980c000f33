import { carry } from "../carry.js";
import catalog from "../catalog.js";
import { isTranslated, listField, namedChoices } from "../choices.js";
import { create } from "../desk.js";
import { explain, fill, h, show, showFailure } from "../dom.js";
import { button, checkbox, field, fileButton, input, problems, select, values } from "../form.js";
import { firstTheme } from "../list-field.js";
import { enter, recall, remember } from "../memory.js";
import { api, decode, download } from "../net.js";
import { fetchKept, fieldsOf, given, order, sourceOf } from "../order.js";
import { usualPaper } from "../region.js";
import { sendWaitingDrafts } from "../saver.js";
import { named, sentence, t } from "../text.js";

/** @typedef {import("../form.js").Choice} Choice */
/** @typedef {import("../order.js").Setup} Setup */

const newSeed = () => String(1 + Math.floor(Math.random() * 999_999));
const query = new URLSearchParams(location.search);
const from = query.get("from");
const asked = from ?? query.get("list");

/**
 * Returns what the form starts with. A kept word search that is opened afresh is as it was made.
 * @param {Setup} [kept]
 * @returns {Fields}
 */
function startingValues(kept) {
  const earlier = recall("maker", "sessionStorage");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (earlier?.asked === asked && !(kept && arrival?.type === "navigate")) return earlier;
  if (kept) return fieldsOf(kept);
  const list = asked ?? firstTheme();
  return { list, clues: isTranslated(list), level: "medium", native_letters: true, paper: usualPaper() };
}

/**
 * Ticks the clues while a translation is chosen, since a sheet shows it nowhere else.
 * @param {HTMLElement} list the fields that choose one
 * @param {HTMLInputElement} clues
 */
function followTranslation(list, clues) {
  const hasTranslation = () => isTranslated(values(list).list ?? "");
  let had = hasTranslation();
  let tickedBefore = false;
  list.addEventListener("input", () => {
    if (had === hasTranslation()) return;
    had = !had;
    if (had) tickedBefore = clues.checked;
    clues.checked = had || tickedBefore;
  });
}

/** @param {string} [bytes] of the shape to start with */
function maskField(bytes) {
  const chooser = h("input", { type: "file", name: "mask", accept: ".png,.txt,.csv" });
  /** @param {File} [file] */
  function put(file) {
    const transfer = new DataTransfer();
    if (file) transfer.items.add(file);
    chooser.files = transfer.files;
    for (const type of ["input", "change"]) chooser.dispatchEvent(new Event(type, { bubbles: true }));
  }
  const clear = button(t("maker.no_mask"), () => {
    put();
    chooser.focus();
  }, "quiet");
  const el = h("div", {}, field(t("maker.mask"), fileButton(chooser)), clear);
  chooser.addEventListener("change", () => (clear.hidden = !chooser.files?.length));
  put(bytes ? new File([decode(bytes, "")], t("maker.kept_mask")) : undefined);
  return { el, file: () => chooser.files?.[0] };
}

/**
 * @param {Fields} was
 * @param {HTMLElement} mask
 * @param {Setup} [kept]
 */
function optionsForm(was, mask, kept) {
  /** @param {string} name @param {Fields} [attributes] */
  const text = (name, attributes) => input(name, named("maker", name), { value: was[name], ...attributes });
  /** @param {string} name */
  const flag = (name) => checkbox(name, named("maker", name), was[name]);
  /** @param {string} name @param {string[]} names */
  const choice = (name, names) => select(name, named("maker", name), namedChoices(name, names), was[name]);
  /** @param {string} name */
  const lines = (name) => field(named("maker", name), h("textarea", { name, rows: 5, dir: "auto" }, was[name]));

  const typed = lines("text");
  typed.append(h("small", {}, t("maker.how_to_clue")));
  const seed = text("seed", { type: "number", value: was.seed ?? newSeed() });
  /** @type {Choice[]} */
  const sources = [["typed", t("maker.typed")]];
  if (given) sources.unshift(["given", given.title ?? ""]);
  if (kept && sourceOf(kept) === "kept") sources.unshift(["kept", t("maker.kept_words")]);
  /** @type {Choice[]} */
  const shapes = [["", t("maker.square")], ...namedChoices("shape", catalog.shapes)];
  /** @type {Choice[]} */
  const keys = [["", t("choice.usual")], ...namedChoices("answers", ["yes", "no", "only"])];

  /** @type {Choice[]} */
  const kinds = [["", t("maker.kind_search")], ["blanks", t("maker.kind_blanks")], ["cards", t("maker.kind_cards")]];
  /** @type {Choice[]} */
  const gifts = [["first", t("maker.give_first")], ["vowels", t("maker.give_vowels")], ["none", t("maker.give_none")]];
  const kind = select("kind", t("maker.kind"), kinds, was.kind);
  const give = select("give", t("maker.give"), gifts, was.give);
  const native = checkbox("native_letters", t("choice.native_letters"), was.native_letters);
  /** @type {HTMLElement[]} */
  const gridFields = [];
  /** @param {...HTMLElement} fields that only a word search has */
  function forGrids(...fields) {
    gridFields.push(...fields);
    return fields;
  }
  /** Shows the fields of the kind that is chosen. @returns {boolean} whether that is a word search */
  function showFields() {
    const isSearch = !values(kind).kind;
    give.hidden = isSearch;
    native.hidden = /^(saved:|given$)/.test(values(el).list); // those words bring their own rule
    for (const field of gridFields) field.hidden = !isSearch;
    return isSearch;
  }

  const [list, clues] = [listField(was.list, sources), flag("clues")];
  followTranslation(list, /** @type {HTMLInputElement} */ (clues.control));

  const el = h("form", { class: "card stack", novalidate: true, "aria-label": t("maker.options") },
    kind, list, typed,
    h("div", { class: "fields" },
      text("title", { maxlength: 200 }),
      give, ...forGrids(choice("level", catalog.levels), select("shape", t("maker.shape"), shapes, was.shape)),
      text("count", { type: "number", min: 1 }),
      ...forGrids(text("message")),
      text("copies", { type: "number", min: 1, max: 60, placeholder: 1 })),
    ...forGrids(clues, flag("lowercase")), flag("large_print"),
    h("details", {}, h("summary", {}, t("maker.more")), h("div", { class: "stack" },
      h("div", { class: "fields" },
        ...forGrids(
          text("size", { placeholder: t("maker.size_example") }),
          text("directions", { placeholder: "e,s,se" }),
          text("secrets")),
        choice("paper", ["a4", "letter"]),
        select("key", t("maker.key"), keys, was.key),
        seed),
      native, ...forGrids(flag("no_accents"), flag("allow_missing"), mask, lines("grid")))));
  el.addEventListener("submit", (event) => event.preventDefault());
  const isNative = () => /** @type {HTMLInputElement} */ (native.control).checked;
  return { el, typed, showFields, isNative, seed: /** @type {HTMLInputElement} */ (seed.control) };
}

/** @param {Setup} [kept] the word search to reopen */
function start(kept) {
  const carried = carry(() => true); // the form then gets the shape that it had, if it had one
  const mask = maskField(carried ? undefined : kept?.mask);
  const options = optionsForm(startingValues(kept), mask.el, kept);
  const sheet = h("img", { class: "sheet", alt: t("maker.preview"), hidden: true });
  const notices = h("div", { class: "stack", role: "status" });
  const keeping = h("div", { class: "stack", role: "status" });
  const pages = h("p", { class: "pages" });
  const problem = problems();
  /** The preview's own error, which stands under the field whose change brought it. */
  const fault = problems();
  /** @type {HTMLElement | null} */
  let lastChanged = null;
  let running = new AbortController();
  let timer = 0;
  /** @type {Promise<Setup> | undefined} */
  let ordered;

  /** @returns {Promise<Setup>} one request for the preview and all that is made of it, until the form changes */
  function currentOrder() {
    ordered ??= order(values(options.el), mask.file(), kept).catch((error) => {
      ordered = undefined;
      throw error;
    });
    return ordered;
  }

  /** @param {string[]} texts */
  const tell = (texts) => fill(notices, texts.map((notice) => h("p", { class: "notice" }, sentence(notice))));

  /** @param {unknown} [error] nothing clears it */
  function showFault(error) {
    const hasPlace = fault.el.textContent && fault.el.offsetParent;
    if (error && !hasPlace) {
      if (lastChanged?.offsetParent) lastChanged.after(fault.el);
      else problem.el.after(fault.el);
    }
    if (!error) fault.el.remove();
    fault.set(error);
  }

  async function preview() {
    running = new AbortController();
    const { signal } = running;
    try {
      const made = await api("POST /worksheets", { body: { ...(await currentOrder()), format: "svg" }, signal });
      if (signal.aborted) return;
      URL.revokeObjectURL(sheet.src);
      Object.assign(sheet, { src: URL.createObjectURL(decode(made.file, made.media_type)), hidden: false });
      sheet.classList.remove("stale");
      tell(made.notices);
      fill(pages, t("maker.pages", { n: made.pages }));
      problem.set();
      showFault(made.undrawable && new Error(made.undrawable));
    } catch (error) {
      if (signal.aborted) return;
      tell([]);
      problem.set();
      showFault(error);
    }
  }

  function changed() {
    running.abort();
    ordered = undefined;
    solver.hidden = !options.showFields();
    options.typed.hidden = values(options.el).list !== "typed";
    remember("maker", { ...values(options.el), native_letters: options.isNative(), asked }, "sessionStorage");
    sheet.classList.add("stale");
    fill(keeping);
    fill(pages);
    clearTimeout(timer);
    timer = setTimeout(preview, sheet.hidden ? 0 : 250);
  }

  /**
   * Makes a file and keeps it on the desk. A desk that cannot take it is no reason to go to class without it.
   * @param {Setup} body
   */
  async function print(body) {
    try {
      const made = await create("POST /worksheets", { body: { ...body, keep: true } });
      fill(keeping, h("p", { class: "notice" }, h("a", { href: "/desk" }, t("maker.kept"))));
      return made;
    } catch (error) {
      const made = await api("POST /worksheets", { body });
      fill(keeping, h("p", { class: "notice" }, t("maker.not_kept", { cause: explain(error) })));
      return made;
    }
  }

  /** @param {Setup["format"] & string} format */
  const save = (format) => () => problem.run(async () => {
    const body = await currentOrder();
    const made = await print({ ...body, format });
    tell(made.notices);
    download(decode(made.file, made.media_type), `${body.title || t("site.wordsearch")}.${format}`);
  });

  async function share() {
    const body = await currentOrder();
    enter({ kind: "p", title: body.title, ...(await create("POST /puzzles", { body })) });
  }

  function shuffle() {
    options.seed.value = newSeed();
    changed();
  }

  const formats = /** @type {const} */ (["png", "svg", "html", "csv"]);
  const others = formats.map((format) => button(named("format", format), save(format), "quiet"));
  const solver = button(t("maker.solve"), () => problem.run(share));
  options.el.addEventListener("input", ({ target }) => {
    lastChanged = /** @type {Element} */ (target).closest("label");
    changed();
  });
  show(t("door.p"), h("h1", {}, t("door.p")), h("div", { class: "split maker" }, options.el,
    h("section", { class: "stack", "aria-label": t("maker.preview") },
      h("div", { class: "actions" },
        button(t("maker.pdf"), save("pdf"), "primary"),
        solver,
        button(t("maker.shuffle"), shuffle)),
      problem.el, keeping, notices, pages, sheet,
      h("div", { class: "actions" }, others))));
  changed();
}

await sendWaitingDrafts();
if (from) fetchKept(from).then(start, showFailure);
else start();
