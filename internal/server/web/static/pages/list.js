import { carry, isCarrying } from "../carry.js";
import { languageField } from "../choices.js";
import { deleter } from "../deleter.js";
import { announce, fill, h, page, show, showFailure } from "../dom.js";
import { entries } from "../entries.js";
import { button, input, problems, shareable, values } from "../form.js";
import { own, tokenOf } from "../memory.js";
import { api, encode, insist } from "../net.js";
import { openRoom } from "../room.js";
import { t } from "../text.js";
import { readingOptions, uploader } from "../upload.js";

/** @typedef {{file: string, name: string, options: Fields}} Upload a file's bytes, and how to read them */

/** @type {WordList} */
let list;
/** @type {Upload | undefined} the file that the list was read from, while it is at hand */
let upload;
let receipt = { id: page.id, token: tokenOf(page.id) ?? "" };
let timer = 0;
let unsaved = false;
let edited = false;
/** @type {[kept: number, sent: number]} the words of the last save */
let counts = [0, 0];
/** @type {Promise<unknown>} */
let saving = Promise.resolve();
const state = h("p", { class: "lead", role: "status" });
const problem = problems();

/** @param {number} n the words that the server kept @param {number} [sent] */
function noteSaved(n, sent = n) {
  counts = [n, sent];
  own({ kind: "list", ...receipt, title: list.title });
  unsaved = timer !== 0;
  state.textContent = n < sent ? t("list.saved_once", { n, repeats: sent - n }) : t("list.saved", { n });
}

async function store() {
  const body = { ...list, entries: list.entries.filter((entry) => entry.word.trim()) };
  let kept = body;
  if (receipt.id) kept = await api(`PUT /lists/${receipt.id}`, { body, token: receipt.token });
  else receipt = await api("POST /lists", { body });
  problem.set();
  noteSaved(kept.entries.length, body.entries.length);
}

/** Saves now, after any save that is under way. */
function save() {
  clearTimeout(timer);
  timer = 0;
  return (saving = saving.then(store, store));
}

function changed() {
  unsaved = edited = true;
  state.textContent = t("list.saving");
  clearTimeout(timer);
  timer = setTimeout(() => save().catch((error) => (problem.set(error), fill(state, t("list.unsaved")))), 400);
}

addEventListener("beforeunload", (event) => {
  if (unsaved && !isCarrying()) event.preventDefault();
});

/** @param {HTMLElement} [reading] how the file was read, while it is at hand */
function edit(reading) {
  const { id, token } = receipt;
  /** @param {() => unknown} go */
  const use = (go) => () => problem.run(() => save().then(go));
  const details = h("div", { class: "fields", oninput: () => (Object.assign(list, { title: "", lang: "" }, values(details)), changed()) },
    input("title", t("list.title"), { value: list.title ?? "", maxlength: 200 }), languageField(list.lang));
  show(t("list.yours"), h("h1", {}, t("list.yours")), state,
    h("div", { class: "actions uses" },
      button(t("list.play"), use(() => openRoom("play", { saved: id, whole_list: true })), "primary"),
      button(t("door.host"), use(() => openRoom("host", { saved: id, preset: "race", whole_list: list.entries.length <= 30 })), "primary"),
      button(t("door.p"), use(() => location.assign(`/wordsearch?list=saved:${id}`)), "primary")),
    h("div", { class: "pinned" }, problem.el),
    h("div", { class: "split" },
      h("section", { class: "card stack" }, h("h2", {}, t("list.words")), reading, details, entries(list, changed)),
      h("section", { class: "card stack" }, h("h2", {}, t("list.links")),
        shareable(t("list.practise_link"), `${page.base}/practise/${id}`),
        shareable(t("list.private_link"), `${page.base}/list/${id}#${token}`),
        deleter(t("list.delete"), "/lists", receipt))));
}

/**
 * @param {Upload} upload
 * @returns {Promise<Reading>}
 */
const parse = ({ file, options }) => api("POST /lists/read", { body: { file, ...options } });

/**
 * @param {Reading} reading
 * @param {Upload} upload
 */
const howRead = (reading, { file, name, options }) =>
  readingOptions(reading, options, (others) => read(file, name, others));

/**
 * @param {string} file its bytes
 * @param {string} name
 * @param {Fields} options
 */
async function read(file, name, options) {
  if (edited && !confirm(t("list.reread_sure"))) return;
  const reading = await parse({ file, name, options });
  const focused = document.activeElement?.getAttribute("name");
  list = { title: reading.title || name, lang: reading.lang, entries: reading.entries };
  upload = { file, name, options };
  edited = false;
  await save();
  history.replaceState(null, "", `/list/${receipt.id}`);
  edit(howRead(reading, upload));
  /** @type {HTMLElement} */ (document.querySelector(`select[name="${focused}"]`) ?? document.querySelector(".uses button")).focus({ preventScroll: true });
  announce(state.textContent ?? "");
}

const currentWork = () => ({ list, receipt, upload, unsaved, edited, counts });

/** @param {ReturnType<typeof currentWork>} work as it stood when the page changed its language */
async function resume(work) {
  ({ list, receipt, upload, unsaved, edited, counts } = work);
  // The file is read again only for its notices, in the new language. The edits matter more than they do.
  const reading = upload && (await parse(upload).catch(() => undefined));
  edit(upload && reading && howRead(reading, upload));
  if (unsaved) changed();
  else noteSaved(...counts);
}

const carried = carry(() => (list && receipt.id ? currentWork() : undefined));
if (carried) {
  resume(carried);
} else if (page.id) {
  insist(`GET /lists/${encodeURIComponent(page.id)}`, receipt).then((saved) => ((list = saved), noteSaved(list.entries.length), edit()), showFailure);
} else {
  show(t("door.list"), h("h1", {}, t("door.list")), h("p", { class: "lead" }, t("list.lead")),
    h("section", { class: "card" }, uploader(async (file, name) => read(await encode(file), name, {}))));
}
