// The rows of a desk, with their search and filter.
import { deletions } from "./deletions.js";
import { fill, h } from "./dom.js";
import { button, input, problems, select, values } from "./form.js";
import { deskToken } from "./memory.js";
import { api, decode, download, isRefused } from "./net.js";
import { named, sentence, t } from "./text.js";
import { KINDS, dated, nameOf, spellDay } from "./thing.js";

/** @typedef {import("./deletions.js").Deletion} Deletion */
/** @typedef {{thing: Thing, el: HTMLElement, text: string}} Row its text is what a search looks in */

/** @type {Record<string, string>} capitals whose stroke Unicode does not count as an accent */
const STROKED = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H" };

/** @param {string} text @returns {string} the text without case or accents */
function fold(text) {
  const bare = text.normalize("NFKD").replace(/\p{Mn}/gu, "").toUpperCase();
  return bare.replace(/[ØŁĐĦ]/g, (letter) => STROKED[letter]);
}

/** @param {Thing} thing @returns {string | undefined} the code of the room that it is, or was played in */
const codeOf = (thing) => (thing.kind === "room" || thing.kind === "game" ? thing.id : thing.code);

/** @param {Thing} thing */
function sizeOf({ kind, size = 0 }) {
  if (kind === "challenge") return t("desk.tries", { n: size });
  if (kind === "class") return t("desk.pupils", { n: size });
  return size > 0 && t("desk.words", { n: size });
}

/**
 * Downloads a worksheet or a puzzle as it was made, with its key.
 * @param {Thing} thing
 * @param {"pdf" | "html"} format
 * @param {HTMLElement} outcome shows what came of it
 */
async function reprint(thing, format, outcome) {
  const problem = problems();
  const route = `POST ${KINDS[thing.kind].collection}/${thing.id}/print`;
  try {
    /** @type {Schemas["Printout"]} */
    const made = await api(route, { token: deskToken(), body: { format, key: "yes" } });
    download(decode(made.file, made.media_type), `${nameOf(thing)}.${format}`);
    fill(outcome, made.notices.map((notice) => h("p", { class: "notice", role: "status" }, sentence(notice))));
  } catch (error) {
    // A PDF has only the letters of its own font, and a web page has all of the browser's.
    const lacksLetter = format === "pdf" && isRefused(error, "invalid");
    fill(outcome, problem.el, lacksLetter && button(t("desk.print_page"), () => reprint(thing, "html", outcome)));
    problem.set(error);
  }
}

/**
 * @param {Thing} thing
 * @param {HTMLElement} outcome
 */
function sheetActions(thing, outcome) {
  const name = nameOf(thing);
  const once = problems();
  const print = button(t("desk.print"), () => once.run(() => reprint(thing, "pdf", outcome)), "quiet");
  print.setAttribute("aria-label", t("desk.print_named", { name }));
  const href = `/wordsearch?from=${thing.kind}s/${thing.id}`;
  const label = t("desk.reopen_named", { name });
  return [print, h("a", { class: "button quiet", href, "aria-label": label }, t("desk.reopen"))];
}

/**
 * @param {Thing} thing
 * @param {(thing: Thing) => void} onDelete
 * @returns {Row}
 */
function row(thing, onDelete) {
  const { kind, id } = thing;
  const name = nameOf(thing);
  const code = codeOf(thing);
  const remove = button(t("desk.delete"), () => onDelete(thing), "danger");
  remove.setAttribute("aria-label", t("desk.delete_named", { name }));
  const outcome = h("div", { class: "outcome stack" });
  const isSheet = kind === "worksheet" || kind === "puzzle";
  const facts = [dated(thing.made), kind !== "game" && code, sizeOf(thing)].filter(Boolean);
  const el = h("li", { "data-kind": kind },
    h("div", { class: "about" },
      h("a", { href: KINDS[kind].page + encodeURIComponent(id) }, h("bdi", {}, name)),
      h("p", {},
        h("span", { class: "pill" }, named("kind", kind)),
        thing.unfinished && h("strong", {}, t("report.unfinished")),
        facts.map((fact) => h("span", {}, fact)))),
    h("div", { class: "actions" }, isSheet && sheetActions(thing, outcome), remove),
    outcome);
  const words = [name, ...(thing.sample ?? []), named("kind", kind), code, spellDay(new Date(thing.made))];
  return { thing, el, text: fold(words.join(" ")) };
}

/**
 * Reports whether a deletion takes a thing, as a room's takes its matches.
 * @param {Deletion} deletion
 * @param {Thing} thing
 */
function takes({ collection, id }, thing) {
  if (collection === "/rooms") return codeOf(thing) === id;
  return collection === KINDS[thing.kind].collection && id === thing.id;
}

/** @param {(deletion: Deletion) => void} onDelete */
export function deskList(onDelete) {
  /** @type {Map<string, Row>} by the JSON of each thing, so that a row that has not changed is not made again */
  let rows = new Map();
  const list = h("ul", { class: "things" });
  const count = h("p", { class: "shown", role: "status" });
  /** @type {import("./form.js").Choice[]} */
  const kinds = Object.keys(KINDS).map((kind) => [kind, named("kind", kind)]);
  const filters = h("div", { class: "filters", role: "search", oninput: sift },
    input("search", t("desk.search"), { type: "search", placeholder: t("desk.search_for") }),
    select("kind", t("desk.kind"), [["", t("desk.all_kinds")], ...kinds]));

  /** Shows the rows that are asked for. One whose deletion can be undone keeps its place, so that no other moves. */
  function sift() {
    const { search = "", kind } = values(filters);
    const terms = fold(search).split(/\s+/);
    const pending = deletions();
    let shown = 0;
    for (const { thing, el, text } of rows.values()) {
      const deletion = pending.find((deletion) => takes(deletion, thing));
      const wanted = (!kind || kind === thing.kind) && terms.every((term) => text.includes(term));
      el.hidden = !wanted || Boolean(deletion?.sent);
      el.toggleAttribute("inert", Boolean(deletion));
      if (wanted && !deletion) shown++;
    }
    const isFiltered = Boolean(search || kind);
    count.textContent = isFiltered && shown === 0 ? t("desk.no_match") : t("desk.things", { n: shown });
  }

  /** @param {Thing} thing */
  function remove(thing) {
    const { kind, id } = thing;
    // The server erases a room's results with it. A game is a room too, and has some if it is against a bot.
    if (kind === "room" && !confirm(t("host.close_sure"))) return;
    if (kind === "class" && !confirm(t("desk.erase_class_sure"))) return;
    const hasResults = [...rows.values()].some((other) => other.thing.code === id);
    if (kind === "game" && hasResults && !confirm(t("desk.delete_game_sure"))) return;
    onDelete({ collection: KINDS[kind].collection, id, name: nameOf(thing), token: deskToken() ?? "" });
    sift();
  }

  /** @param {Thing[]} things */
  function update(things) {
    const earlier = rows;
    rows = new Map();
    for (const thing of things) {
      const key = JSON.stringify(thing);
      rows.set(key, earlier.get(key) ?? row(thing, remove));
    }
    for (const [key, { el }] of earlier) {
      if (!rows.has(key)) el.remove();
    }
    // A row that is in its place is left alone, and so keeps the focus.
    let next = list.firstElementChild;
    for (const { el } of rows.values()) {
      if (el === next) next = next.nextElementSibling;
      else list.insertBefore(el, next);
    }
    sift();
  }

  return { el: h("section", { class: "card stack" }, filters, count, list), update, sift };
}
