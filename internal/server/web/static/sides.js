import { h, redraw } from "./dom.js";
import { t } from "./text.js";

/**
 * The players or teams, with scores and progress. Only rows that change are drawn again, for there may be 200.
 * @param {(player: Side["players"][0]) => void} [remove] offered for each player
 * @returns {Part}
 */
export function sides(remove) {
  const el = h("ol", { class: "sides", "aria-label": t("side.all") });
  /** @type {HTMLElement[]} */
  const rows = [];

  /** @param {Side["players"][0]} player @param {View} view */
  const remover = (player, view) =>
    remove && player.id !== view.you.id &&
    h("button", { type: "button", class: "remove", "aria-label": t("side.remove", { name: player.name }), onclick: () => remove(player) });

  /** @param {Side} side @param {View} view */
  function row(side, view) {
    const alone = side.players.length === 1 && side.players[0].name === side.name;
    const racing = side.progress && (view.phase === "playing" || view.phase === "between");
    return [
      view.phase === "over" && h("span", { class: "rank" }, side.rank),
      h("bdi", { class: "name" }, side.name),
      view.phase !== "lobby" && h("strong", { class: "score" }, side.score, h("span", { class: "unseen" }, ` ${t("side.points", { n: side.score })}`)),
      alone && remover(side.players[0], view),
      h("span", { class: "note" }, side.note),
      racing && side.progress && h("span", { class: "bar", "--part": side.progress.found / side.progress.of }),
      !alone && h("span", { class: "members" }, side.players.map((player) => h("span", {}, h("bdi", {}, player.name), remover(player, view)))),
    ];
  }

  return {
    el,
    update(view) {
      // Rows keep their places while people play, and are ranked when they stop.
      const ranked = view.phase !== "playing" && view.sides[0]?.progress;
      const shown = ranked || view.phase === "over" ? [...view.sides].sort((a, b) => a.rank - b.rank) : view.sides;
      while (rows.length < shown.length) rows.push(el.appendChild(h("li")));
      rows.splice(shown.length).forEach((extra) => extra.remove());
      el.dataset.crowd = shown.length > 60 ? "huge" : shown.length > 12 ? "large" : "small";
      shown.forEach((side, i) => {
        const looks = [side.turn && "turn", side.number === view.you.side && "own", side.progress?.solved && "solved", view.phase === "over" && side.rank === 1 && "winner"];
        rows[i].className = looks.filter(Boolean).join(" ");
        redraw(rows[i], [{ ...side, rank: view.phase === "over" && side.rank }, view.phase], () => row(side, view));
      });
    },
  };
}
