// Exported homework: the served pages' components, playing from tables that the engine made.
import { inflateSync, strFromU8 } from "fflate";
import "../../server/web/static/aids.js";
import { h, page, show } from "../../server/web/static/dom.js";
import { useStages } from "../../server/web/static/figure.js";
import { button } from "../../server/web/static/form.js";
import "../../server/web/static/taps.js";
import { languageName, t } from "../../server/web/static/text.js";
import { deviceKeeper } from "./device.js";
import { openList } from "./overview.js";
import { platformKeeper } from "./scorm.js";

const setting = /** @type {Setting} */ (/** @type {unknown} */ (page));

/** @param {string} text as scramble in page.go gives it */
function unscramble(text) {
  const packed = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return JSON.parse(strFromU8(inflateSync(packed)));
}

/** @type {{lives: number, lines: string[], playing: number[][], won: number[][]}} */
const figure = unscramble(setting.figure);
useStages((misses, won) => figure[won ? "won" : "playing"][misses]?.map((line) => figure.lines[line]).join("") ?? "");

/** @param {string} scrambled @param {HTMLElement} [toShelf] */
function open(scrambled, toShelf) {
  /** @type {Tables} */
  const tables = unscramble(scrambled);
  const platform = setting.scorm ? platformKeeper() : undefined;
  const notice = setting.scorm && !platform ? t("homework.no_platform") : undefined;
  const title = toShelf ? tables.title || setting.title : setting.title;
  openList({ ...tables, title }, { lives: figure.lives, keeper: platform ?? deviceKeeper(tables), notice, toShelf });
}

/** @param {{name: string}} list */
const hashOf = ({ name }) => `#${encodeURI(name)}`;

/** @param {NonNullable<Setting["shelf"]>} shelf the visitor's language comes first */
function showShelf(shelf) {
  const own = (/** @type {string} */ lang) => Number(navigator.languages.some((tag) => tag.split("-")[0] === lang));
  const languages = [...new Set(shelf.map(({ lang }) => lang))].sort((a, b) => own(b) - own(a));
  /** @param {string} lang */
  const listsIn = (lang) => shelf.filter((list) => list.lang === lang).map((list) =>
    h("li", {}, h("a", { class: "button", href: hashOf(list), dir: "auto" }, list.title || t("list.untitled"))));
  document.body.className = "page-homework";
  show(setting.title, h("h1", { dir: "auto" }, setting.title), languages.map((lang) =>
    h("section", { class: "card stack" }, h("h2", {}, languageName(lang)), h("ul", { class: "names" }, listsIn(lang)))));
}

/** A list's file is a script, so that a site plays from a disk too. It calls hangmanList. */
function followAddress() {
  const shelf = setting.shelf ?? [];
  const chosen = shelf.find((list) => hashOf(list) === location.hash);
  if (!chosen) return showShelf(shelf);
  const toShelf = button(t("homework.all_lists"), () => (location.hash = ""), "quiet");
  Object.assign(window, { hangmanList: (/** @type {string} */ list) => hashOf(chosen) === location.hash && open(list, toShelf) });
  const onerror = () => show(setting.title, h("p", { class: "notice", role: "alert" }, t("homework.not_loaded"), toShelf));
  document.head.append(h("script", { src: chosen.file, onerror }));
}

if (setting.list) {
  open(setting.list);
} else {
  addEventListener("hashchange", followAddress);
  followAddress();
}
// A browser allows a worker only over HTTPS. Without one the site still plays, but not offline.
if (setting.site && location.protocol !== "file:") navigator.serviceWorker?.register("worker.js").catch(() => {});
