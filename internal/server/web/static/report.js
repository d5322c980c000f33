import { fill, h, withCommas, withWord } from "./dom.js";
import { button, problems } from "./form.js";
import { deskToken, go, remember } from "./memory.js";
import { api, download, insist, send } from "./net.js";
import { table } from "./table.js";
import { t } from "./text.js";

/** @typedef {Schemas["PlayerResult"]} Result */

/**
 * @typedef {object} Results a match's report, and where it is from
 * @property {MatchReport} report
 * @property {string} path of the room or the match, in the API
 * @property {string | undefined} token
 * @property {string} code
 * @property {string | undefined} lang
 * @property {View["settings"]} settings
 */

const UNSOLVED = -1;
const NOT_PLAYED = -2;

/** @param {number} mark */
function markText(mark) {
  if (mark === UNSOLVED) return h("span", { class: "wrong" }, t("report.unsolved"));
  return mark === NOT_PLAYED ? "–" : mark;
}

/** @param {string} word @param {Results["lang"]} lang */
const marked = (word, lang) => h("span", { lang }, word);

/** @param {MatchReport["words"]} words @param {Results["lang"]} lang */
function wordTable(words, lang) {
  const tried = words.filter((word) => word.tried > 0).sort((a, b) => a.solved / a.tried - b.solved / b.tried);
  const untried = words.filter((word) => word.tried === 0);
  /** @param {MatchReport["words"][0]} word */
  const share = ({ solved, tried }) => h("span", { class: "share" },
    t("report.of", { solved, tried }), h("span", { class: "bar", "--part": solved / tried }));
  return table(t("report.words"), [t("list.word"), t("report.solved")], [
    ...tried.map((word) => [marked(word.word, lang), share(word)]),
    ...untried.map((word) => [marked(word.word, lang), t("report.untried")]),
  ]);
}

/** @param {MatchReport} report @param {Results["lang"]} lang */
function spellingTables({ words, players, misspellings = {} }, lang) {
  /** @param {number} mark */
  const sign = (mark) => (mark < 0 ? markText(mark) : "✓");
  /** @param {Schemas["Misspelling"]} misspelling */
  const counted = ({ answer, count }) => withWord(t("learn.times", { answer, n: count }), answer, lang);
  const wrong = Object.entries(misspellings).map(([word, answers]) =>
    [marked(word, lang), h("span", {}, withCommas((answers ?? []).map(counted)))]);
  const head = [t("report.name"), t("report.score"), ...words.map(({ word }) => marked(word, lang))];
  // Closed at first: this page may be on the projector, and pupils may have typed anything.
  return [
    wordTable(words, lang),
    wrong.length > 0 && h("details", {}, h("summary", {}, t("learn.misspellings")),
      table(t("learn.misspellings"), [t("list.word"), t("learn.typed")], wrong)),
    h("details", {}, h("summary", {}, t("report.pupils")),
      table(t("report.pupils"), head, players.map(({ name, score, marks }) => [name, score, ...marks.map(sign)]))),
  ];
}

/** @param {MatchReport} report @param {View["settings"]} settings @param {Results["lang"]} lang */
function tables({ words, letters, players, teams = [] }, { preset }, lang) {
  const guesses = () => [t("report.right"), t("report.wrong"), ...words.map(({ word }) => marked(word, lang))];
  /** @param {Result} side */
  const sideRow = ({ name, score, right, wrong, marks }) => [name, score, right, wrong, ...marks.map(markText)];
  /** @param {Result} member whether a word was solved is the team's result, and so is left out */
  const memberRow = ({ name, team, right, wrong, marks, own_misses = [] }) =>
    [name, team, right, wrong, ...marks.map((mark, word) => (mark === NOT_PLAYED ? "–" : (own_misses[word] ?? "–")))];
  const members = players.filter((player) => player.team);
  // A team that played without phones is among the players too.
  const singles = players.filter((player) => !player.team && !teams.some((team) => team.name === player.name));
  const letterRows = letters.map(({ letter, unfound, wrong }) => [marked(letter, lang), unfound, wrong]);
  const pupils = [
    singles.length > 0 &&
      table(t("report.marks"), [t("report.name"), t("report.score"), ...guesses()], singles.map(sideRow)),
    members.length > 0 &&
      table(t("report.own_marks"), [t("report.name"), t("report.team"), ...guesses()], members.map(memberRow)),
  ].filter(Boolean);
  return [
    h("div", { class: "columns" },
      wordTable(words, lang),
      table(t("report.letters"), [t("report.letter"), t("report.unfound"), t("report.wrong")], letterRows)),
    teams.length > 0 &&
      table(t("report.teams"), [t("report.team"), t("report.score"), ...guesses()], teams.map(sideRow)),
    // Closed at first: this page may be on the projector.
    pupils.length > 0 && preset !== "solo" && h("details", {}, h("summary", {}, t("report.pupils")), pupils),
  ];
}

/**
 * A report's tables, and what can be done with it.
 * @param {Results} results
 * @param {(setup: Fields) => Promise<unknown>} replay plays a room's setup
 */
export function reportParts({ report, path, token, code, lang, settings }, replay) {
  const problem = problems();
  const { native_letters } = report;
  const missed = { entries: report.missed, lang, native_letters, title: t("report.missed_title") };
  // Each word is dealt once. A typed secret or the adversary would put other words in their place.
  const setup = { ...settings, ...missed, whole_list: true, rounds: 0, points: 0, typed: false, evil: false };

  /** @param {string} file @param {string} name */
  const saver = (file, name) => () => problem.run(async () => {
    const reply = await send(`GET ${path}/${file}`, { token });
    download(await reply.blob(), `${name}.csv`);
  }, file);
  function search() {
    if (!remember("words", missed, "sessionStorage")) throw new Error(t("report.needs_storage"));
    go("/wordsearch?list=given");
  }
  const practice = [
    button(t("report.replay"), () => problem.run(() => replay(setup)), "primary"),
    button(t("report.search"), () => problem.run(search)),
  ];
  return [
    h("h2", {}, t("report.title")),
    h("div", { class: "actions" },
      report.missed.length > 0 ? practice : h("p", {}, t("report.none_missed")),
      button(t("report.download"), saver("report.csv", t("report.file", { code }))),
      !settings.activity && button(t("report.download_letters"), saver("letters.csv", t("report.letters_file", { code })))),
    problem.el,
    ...(settings.activity ? spellingTables(report, lang) : tables(report, settings, lang)),
  ];
}

/**
 * What the host can learn from the match that has just ended.
 * @param {import("./room.js").Room} room
 * @returns {Part}
 */
export function report(room) {
  const el = h("section", { class: "card stack report", hidden: true });
  const { path, token } = room;
  /** @type {{round: number} | undefined} the match that is shown. Rounds go on rising through a room's matches. */
  let shown;

  /** @param {Fields} body */
  async function replay(body) {
    room.take(await api(`PUT ${path}/setup`, { token, body }));
    if (room.view?.actions.includes("start")) await room.act("start");
  }

  /** @param {View} view */
  async function parts({ settings, lang, code }) {
    const report = await insist(`GET ${path}/report`, { token });
    const [heading, ...rest] = reportParts({ report, path, token, code, lang, settings }, replay);
    const stays = h("p", { class: "news" }, h("a", { href: "/desk" }, t("report.stays")));
    return [heading, Boolean(deskToken()) && stays, ...rest];
  }

  /** @param {View} view */
  async function load(view) {
    const match = { round: view.round };
    shown = match;
    fill(el, h("p", {}, t("site.loading")));
    const content = await parts(view).catch((error) => problems().set(error));
    if (shown === match) fill(el, content);
  }

  return {
    el,
    update(view) {
      el.hidden = view.phase !== "over";
      if (el.hidden) shown = undefined;
      else if (shown?.round !== view.round) load(view);
    },
  };
}
