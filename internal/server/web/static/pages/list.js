import { isLocal } from "../address.js";
import { carry, isCarrying } from "../carry.js";
import { savedLists } from "../choices.js";
import { deleter } from "../deleter.js";
import { create, things } from "../desk.js";
import { details } from "../details.js";
import { announce, fill, h, page, redraw, setOffline, show, showFailure } from "../dom.js";
import { entries } from "../entries.js";
import { exporter } from "../exporter.js";
import { button, problems, shareable } from "../form.js";
import { KIND } from "../kind.js";
import { go, isDeskToken, own, tokenOf } from "../memory.js";
import { asSaved, identify, sameList } from "../merge.js";
import { api, backoff, encode } from "../net.js";
import { pictureOffer } from "../pictures.js";
import { openRoom } from "../room.js";
import { Saver, fetchList, isPassing, sendWaitingDrafts, takeUntoldClashes } from "../saver.js";
import { splitter } from "../splitter.js";
import { t } from "../text.js";
import { readingOptions, uploader } from "../upload.js";
import { Uploads } from "../uploads.js";

/** @typedef {import("../merge.js").Clash} Clash */
/**
 * @typedef {object} Upload
 * @property {string} file its bytes
 * @property {string} name
 * @property {Fields} options how to read it
 * @property {string} [lang] the language that it was read as
 */

/** The most words of which a race plays all, unless the host says otherwise. */
const LONGEST_RACE = 30;

/** @type {Saver} */
let saver;
/** @type {Upload | undefined} the file that the list was read from, while it is at hand */
let upload;
/** Whether reading the file again would undo something. */
let edited = false;
/** Whether a new list was sent, which may have been saved though no reply came. */
let triedToSave = false;
/** @type {Clash[]} */
let clashes = [];
const state = h("p", { class: "lead", role: "status" });
const notices = h("div", { class: "stack", role: "status" });
const problem = problems();
const uploadProblem = problems();
const uploads = new Uploads(() => saver.receipt);
uploads.onState = showState;
uploads.onError = uploadProblem.set;

function describeState() {
  if (uploads.count > 0) return t("list.uploading", { n: uploads.count });
  if (saver.unsaved && isPassing(saver.error)) return saver.hasDraft ? t("list.waiting") : t("list.waiting_here");
  if (saver.unsaved) return saver.error ? t("list.unsaved") : t("list.saving");
  const n = asSaved(saver.list).entries.length;
  const repeats = saver.list.entries.filter((row) => row.word.trim()).length - n;
  return repeats > 0 ? t("list.saved_once", { n, repeats }) : t("list.saved", { n });
}

function showState() {
  const text = describeState();
  redraw(state, text, () => text);
  // While a save is on its way the last refusal stays, so that the page does not jump at each key.
  if (saver.error || !saver.unsaved) problem.set(isPassing(saver.error) ? undefined : saver.error);
}

/** @param {Clash} clash */
function describeClash({ kind, word = "", other = "" }) {
  return {
    word: t("list.clash.word", { word, other }),
    hint: t("list.clash.hint", { word }),
    reading: t("list.clash.reading", { word }),
    picture: t("list.clash.picture", { word }),
    sound: t("list.clash.sound", { word }),
    removed: t("list.clash.removed", { word }),
    title: t("list.clash.title"),
    setting: t("list.clash.setting"),
  }[kind];
}

/** @param {Clash[]} all */
function showClashes(all) {
  clashes = all;
  const texts = [...new Set(all.map(describeClash))].map((text) => h("p", {}, text));
  const dismiss = button(t("list.clash.seen"), () => showClashes([]));
  fill(notices, texts.length > 0 && h("div", { class: "notice clashes" }, h("div", {}, texts), dismiss));
}

/** The ways to play the list. Each waits until the server and the page agree on it. */
function uses() {
  const saved = saver.receipt.id;
  /** @param {string} label @param {() => unknown} go */
  const use = (label, go) => button(label, () => problem.run(async () => {
    const wasUploading = uploads.count > 0;
    await uploads.finish();
    if (wasUploading && uploadProblem.el.textContent) return; // so that it can be read
    await saver.sync(true);
    await go();
  }), "primary");
  const words = { saved, defaults: KIND };
  const lesson = () => ({ ...words, whole_list: saver.list.entries.length <= LONGEST_RACE });
  /** @param {string} label @param {...HTMLElement} buttons */
  const group = (label, ...buttons) => h("fieldset", { class: "actions" }, h("legend", {}, label), buttons);
  return h("div", { class: "uses" },
    group(t("learn.hangman"),
      use(t("list.play"), () => openRoom("play", { ...words, whole_list: true })),
      use(t("door.host"), () => openRoom("host", { ...lesson(), preset: "race" })),
      use(t("preset.solo"), () => openRoom("host", { ...words, whole_list: true, one_screen: true })),
      use(t("list.no_phones"), () => openRoom("host", { ...lesson(), preset: "teams", one_screen: true }, { type: "start" }))),
    group(t("list.to_learn"),
      use(t("learn.cards"), () => go(`/cards/${saved}`)),
      use(t("learn.spelling"), () => openRoom("play", { ...words, whole_list: true, activity: "spelling" })),
      use(t("learn.race"), () => openRoom("host", { ...lesson(), preset: "race", activity: "spelling" })),
      use(t("door.p"), () => go(`/wordsearch?list=saved:${saved}`))),
    group(t("list.for_class"),
      use(t("list.assign"), () => go(`/class?assign=${saved}`))));
}

/** @returns {string} who can open a link that begins with this server's address */
function reach() {
  if (isLocal(page.base)) return t("list.reach_here");
  const isPrivate = /\/\/(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|169\.254\.|\[f[cde]|[^./]+(\.local|\.lan)?(:\d+)?$)/.test(page.base);
  return page.nearby || isPrivate ? t("list.reach_network") : t("list.reach_server");
}

/** @returns {Promise<import("../exporter.js").Exported>} the list, once the server has all of it */
async function toExport() {
  await uploads.finish();
  await saver.sync(true);
  return { list: { saved: saver.receipt.id }, token: saver.receipt.token, title: saver.list.title };
}

function links() {
  const { id, token } = saver.receipt;
  const wayBack = isDeskToken(token)
    ? h("p", {}, h("a", { href: "/desk" }, t("list.on_desk")))
    : shareable(t("list.private_link"), `${page.base}/list/${id}#${token}`);
  return h("section", { class: "card stack" },
    h("h2", {}, t("list.links")),
    h("p", { class: "kept" }, reach()),
    shareable(t("list.practise_link"), `${page.base}/practise/${id}`),
    shareable(t("learn.cards_link"), `${page.base}/cards/${id}`),
    shareable(t("learn.spelling_link"), `${page.base}/spell/${id}`),
    h("h2", {}, t("export.title")),
    exporter(toExport, true),
    wayBack,
    deleter(t("list.delete"), "/lists", saver.receipt));
}

/** @param {HTMLElement} [reading] how the file was read, while it is at hand */
function edit(reading) {
  const settings = details(() => saver.list, (changes) => {
    edited ||= "title" in changes;
    saver.edit(changes);
  });
  const words = entries(() => saver.list.entries, (rows) => {
    edited = true;
    saver.edit({ entries: rows });
  }, { uploads, lang: () => saver.list.lang });
  const offer = pictureOffer(() => saver.list, (rows) => {
    edited = true;
    saver.edit({ entries: rows });
    words.update();
    /** @type {HTMLElement | null} */ (document.querySelector(".entries"))?.focus({ preventScroll: true });
  });
  offer.update();
  saver.onState = () => {
    showState();
    if (!saver.unsaved && !saver.error) offer.update();
  };
  saver.onMerge = (met) => {
    edited = true;
    settings.update();
    words.update();
    if (met.length > 0) showClashes([...clashes, ...met]);
  };
  showState();
  showClashes(clashes);
  show(t("list.yours"), h("h1", {}, t("list.yours")), state, uses(),
    h("div", { class: "pinned" }, problem.el, uploadProblem.el, notices),
    h("div", { class: "split" },
      h("section", { class: "card stack" }, h("h2", {}, t("list.words")), reading, settings.el, words.el, offer.el),
      links()));
}

/**
 * Fetches the list, however long the server takes to answer.
 * @param {Receipt} receipt
 */
async function open(receipt) {
  for (let tries = 0; ; tries++) {
    try {
      const opened = await Saver.open(receipt);
      saver = opened.saver;
      clashes = [...takeUntoldClashes(receipt.id), ...opened.clashes];
      setOffline(false);
      return;
    } catch (error) {
      setOffline(isPassing(error));
      if (!isPassing(error)) throw error;
    }
    await new Promise((resume) => setTimeout(resume, backoff(tries)));
  }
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
const howRead = (reading, { file, name, options }) => h("div", { class: "stack" },
  readingOptions(reading, options, (others) => read(file, name, others)),
  splitter(reading, (sheet) => parse({ file, name, options: { sheet } })));

/**
 * Returns a list's receipt if it has come onto the desk since the page was opened.
 * @param {WordList} list
 */
async function findArrived(list) {
  const added = (await things("list")).filter(({ id }) => !savedLists.some((known) => known.id === id));
  for (const { id } of added) {
    const receipt = { id, token: tokenOf(id) ?? "" };
    const found = await fetchList(receipt);
    if (sameList(identify(found.list), identify(list))) return receipt;
  }
  return undefined;
}

/** @param {WordList} list */
async function saveNew(list) {
  const arrived = triedToSave ? await findArrived(list) : undefined;
  triedToSave = true;
  const { id, token } = arrived ?? (await create("POST /lists", { body: list }));
  own({ kind: "list", id, token, title: list.title, onDesk: true });
  history.replaceState(history.state, "", `/list/${id}`);
  await open({ id, token });
}

/**
 * @param {WordList} list another reading of the file. The settings stay, and so do a language that was chosen,
 * and the uploads of the words that are still there.
 */
async function replaceWords(list) {
  const lang = saver.list.lang === upload?.lang ? list.lang : saver.list.lang;
  const before = new Map(saver.list.entries.map((row) => [row.word, row]));
  const entries = list.entries.map((entry) => {
    const { picture, sound } = before.get(entry.word) ?? {};
    return { ...entry, picture: picture?.startsWith("/") ? picture : entry.picture, sound };
  });
  saver.edit({ ...identify({ ...list, entries }, saver.list.entries), lang });
  await saver.syncQuietly();
}

/**
 * @param {string} file its bytes
 * @param {string} name
 * @param {Fields} options
 */
async function read(file, name, options) {
  if (saver) await saver.syncQuietly(true);
  if (edited && !confirm(t("list.reread_sure"))) return;
  const reading = await parse({ file, name, options });
  const focused = document.activeElement?.getAttribute("name");
  const list = { title: reading.title || name, lang: reading.lang, entries: reading.entries };
  edited = false;
  await (saver ? replaceWords(list) : saveNew({ ...list, native_letters: true }));
  upload = { file, name, options, lang: reading.lang };
  edit(howRead(reading, upload));
  const next = document.querySelector(`select[name="${focused}"]`) ?? document.querySelector(".uses button");
  /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  announce(state.textContent ?? "");
}

async function openSaved() {
  const receipt = { id: page.id, token: tokenOf(page.id) ?? "" };
  await open(receipt);
  const remembered = own({ kind: "list", ...receipt, title: saver.list.title });
  if (remembered || isDeskToken(receipt.token)) history.replaceState(history.state, "", location.pathname);
  edit();
  await saver.syncQuietly();
}

const currentWork = () => ({ receipt: saver.receipt, draft: saver.state, name: saver.name, upload, edited, clashes });

/** @param {ReturnType<typeof currentWork>} work as it stood when the page changed its language */
async function resume(work) {
  ({ upload, edited, clashes } = work);
  saver = new Saver(work.receipt, work.draft, work.name);
  // The file is read again only for its notices, in the new language. The edits matter more than they do.
  const reading = upload && (await parse(upload).catch(() => undefined));
  edit(upload && reading && howRead(reading, upload));
  await saver.syncQuietly();
}

addEventListener("beforeunload", (event) => {
  const willBeSent = saver?.hasDraft && (!saver.error || isPassing(saver.error));
  if (uploads.count > 0 || (saver?.unsaved && !willBeSent && !isCarrying())) event.preventDefault();
});
for (const name of ["online", "focus"]) addEventListener(name, () => saver?.syncQuietly(true));
document.addEventListener("visibilitychange", () => saver?.syncQuietly(!document.hidden));
// A private link that is opened on its own list's page changes only the end of the address.
addEventListener("hashchange", () => location.reload());

const carried = carry(() => saver && currentWork());
if (carried) {
  resume(carried);
} else if (page.id) {
  openSaved().catch(showFailure);
} else {
  show(t("door.list"), h("h1", {}, t("door.list")), h("p", { class: "lead" }, t("list.lead")),
    h("section", { class: "card" }, uploader(async (file, name) => read(await encode(file), name, {}))));
  sendWaitingDrafts();
}
