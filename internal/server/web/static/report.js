import { fill, h } from "./dom.js";
import { button, problems } from "./form.js";
import { remember } from "./memory.js";
import { api, download, insist, send } from "./net.js";
import { table } from "./table.js";
import { t } from "./text.js";

/** @param {number} mark */
const markText = (mark) => (mark >= 0 ? mark : mark === -1 ? h("span", { class: "wrong" }, t("report.unsolved")) : "–");

/** @param {MatchReport} report */
function tables({ words, letters, players }) {
  const hardest = words.filter((w) => w.tried > 0).sort((a, b) => a.solved / a.tried - b.solved / b.tried);
  const share = (/** @type {typeof words[0]} */ w) => h("span", { class: "share" }, t("report.of", { solved: w.solved, tried: w.tried }), h("span", { class: "bar", "--part": w.solved / w.tried }));
  return [
    h("div", { class: "columns" },
      table(t("report.words"), [t("list.word"), t("report.solved")], hardest.map((w) => [w.word, share(w)])),
      table(t("report.letters"), [t("report.letter"), t("report.unfound"), t("report.wrong")], letters.slice(0, 8).map((l) => [l.letter, l.unfound, l.wrong]))),
    // Closed at first: this page may be on the projector.
    h("details", {}, h("summary", {}, t("report.pupils")),
      table(t("report.marks"), [t("report.name"), t("report.score"), t("report.right"), t("report.wrong"), ...words.map((w) => w.word)],
        players.map((p) => [p.team ? `${p.name} (${p.team})` : p.name, p.score, p.right, p.wrong, ...p.marks.map(markText)]))),
  ];
}

/**
 * What the host can learn from a finished match.
 * @param {import("./room.js").Room} room
 * @returns {Part}
 */
export function report(room) {
  const el = h("section", { class: "card stack report", hidden: true });
  const problem = problems();
  const { path, token } = room;

  /** @param {View} view */
  async function load({ settings, lang, code }) {
    /** @type {MatchReport} */
    const result = await insist(`GET ${path}/report`, { token });
    const missed = { entries: result.missed, lang, title: t("report.missed_title") };
    const save = async () => download(await (await send(`GET ${path}/report.csv`, { token })).blob(), `${t("report.file", { code })}.csv`);
    const replay = async () => {
      room.take(await api(`PUT ${path}/setup`, { token, body: { ...settings, ...missed, typed: false, whole_list: true, rounds: 0, points: 0 } }));
      if (room.view?.actions.includes("start")) await room.act("start");
    };
    const search = () => remember("words", missed, "sessionStorage") && location.assign("/wordsearch?list=given");
    fill(el, h("h2", {}, t("report.title")),
      h("div", { class: "actions" },
        result.missed.length > 0
          ? [button(t("report.replay"), () => problem.run(replay), "primary"), button(t("report.search"), search)]
          : h("p", {}, t("report.none_missed")),
        button(t("report.download"), () => problem.run(save))),
      result.missed.length > 0 && h("p", { class: "news" }, t("report.replaced")),
      problem.el, tables(result));
  }

  return {
    el,
    update(view) {
      const opening = view.phase === "over" && el.hidden;
      el.hidden = view.phase !== "over";
      if (opening) load(view).catch((error) => fill(el, problem.set(error)));
    },
  };
}
