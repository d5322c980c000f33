import { h, redraw } from "./dom.js";
import { t } from "./text.js";

/** How many of a race's leaders a player is shown. */
const LEADERS = 3;

/**
 * The players or teams, with their scores. Only rows that change are drawn again, for there may be 200.
 * @param {{full?: boolean}} [options] full has everyone's progress. Otherwise a race shows the leaders and oneself.
 * @returns {Part}
 */
export function sides({ full = false } = {}) {
  const el = h("ol", { class: "sides", "aria-label": t("side.all") });
  /** @type {HTMLElement[]} */
  const rows = [];

  /** @param {Side} side @param {View} view */
  const isOpen = (side, view) => full || !side.progress || side.number === view.you.side;

  /** @param {Side} side @param {View} view */
  function row(side, view) {
    const alone = side.players.length === 1 && side.players[0].name === side.name;
    const racing = isOpen(side, view) && (view.phase === "playing" || view.phase === "between");
    return [
      view.phase === "over" && h("span", { class: "rank" }, side.rank),
      h("bdi", { class: "name" }, side.name),
      view.phase !== "lobby" &&
        h("strong", { class: "score" }, side.score, h("span", { class: "unseen" }, ` ${t("side.points", { n: side.score })}`)),
      isOpen(side, view) && h("span", { class: "note" }, side.note),
      racing && side.progress && h("span", { class: "bar", "--part": side.progress.found / side.progress.of }),
      !alone && h("span", { class: "members" }, side.players.map((player) => h("bdi", {}, player.name))),
    ];
  }

  /** @param {View} view */
  function inOrder(view) {
    const isRace = Boolean(view.sides[0]?.progress);
    const ranked = [...view.sides].sort((a, b) => a.rank - b.rank);
    if (isRace && !full) return ranked.filter((side, i) => isOpen(side, view) || (i < LEADERS && side.score > 0));
    // Rows keep their places while people play, and are ranked when they stop.
    return view.phase === "over" || (isRace && view.phase !== "playing") ? ranked : view.sides;
  }

  return {
    el,
    update(view) {
      const shown = inOrder(view);
      while (rows.length < shown.length) rows.push(el.appendChild(h("li")));
      rows.splice(shown.length).forEach((extra) => extra.remove());
      shown.forEach((side, i) => {
        const looks = [
          side.turn && "turn",
          side.number === view.you.side && "own",
          isOpen(side, view) && side.progress?.solved && "solved",
          view.phase === "over" && side.rank === 1 && side.score > 0 && "winner",
        ];
        rows[i].className = looks.filter(Boolean).join(" ");
        redraw(rows[i], [{ ...side, rank: view.phase === "over" && side.rank }, view.phase], () => row(side, view));
      });
    },
  };
}
