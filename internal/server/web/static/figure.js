import catalog from "./catalog.js";
import { h } from "./dom.js";
import { t } from "./text.js";

/** @type {Map<string, Promise<string>>} */
const loaded = new Map();

/** @type {((misses: number, won: boolean) => string) | undefined} */
let stageAtHand;

/** @param {(misses: number, won: boolean) => string} stage gives the SVG of each, so that no server is asked */
export function useStages(stage) {
  stageAtHand = stage;
}

/**
 * @param {View} view
 * @param {number} misses
 * @param {boolean} won
 */
function load({ settings, board }, misses, won) {
  if (stageAtHand) return stageAtHand(misses, won);
  const lives = board?.lives ?? settings.lives;
  const url = `/figure/${settings.theme || catalog.themes[0]}?lives=${lives}&misses=${misses}&won=${won}`;
  const fetched = () => fetch(url).then((reply) => (reply.ok ? reply.text() : Promise.reject(reply)));
  const svg = loaded.get(url) ?? fetched().catch(() => (loaded.delete(url), ""));
  loaded.set(url, svg);
  return svg;
}

/**
 * The figure. Shapes that the last stage lacked are drawn one after another.
 * @returns {Part}
 */
export function figure() {
  const el = h("div", { class: "figure", role: "img", "aria-label": t("choice.theme") });
  let shown = "";
  let latest = 0;

  /** @param {string} text */
  function draw(text) {
    const old = new Set([...el.querySelectorAll("path")].map((path) => path.getAttribute("d")));
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    el.replaceChildren(svg);
    const added = [...svg.querySelectorAll("path")].filter((path) => !old.has(path.getAttribute("d")));
    added.forEach((path, i) => {
      path.setAttribute("pathLength", "1");
      path.classList.add("new");
      path.style.setProperty("--delay", `${(0.5 * i) / added.length}s`);
    });
  }

  return {
    el,
    async update(view) {
      const misses = view.board?.misses ?? 0;
      const lives = view.board?.lives ?? view.settings.lives ?? 0;
      el.setAttribute("aria-label", t("game.figure", { misses, n: lives }));
      const turn = ++latest;
      const text = await load(view, misses, view.board?.game_state === "won");
      if (turn === latest && text && text !== shown) draw((shown = text));
      if (misses < lives) load(view, misses + 1, false);
    },
  };
}
