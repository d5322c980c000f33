import { fill, h, withWord } from "./dom.js";
import { button, problems } from "./form.js";
import { api } from "./net.js";
import { t } from "./text.js";

/**
 * A guess's row of the table, as lines that fit a phone.
 * @param {string[]} head
 * @param {string[]} row
 * @param {string | undefined} lang of the guess
 */
const step = (head, [guess, ...cells], lang) => h("li", {},
  h("bdi", { lang }, guess),
  h("dl", {}, cells.map((cell, i) => cell && h("div", {}, h("dt", {}, head[i + 1]), h("dd", { dir: "auto" }, cell)))));

/**
 * On request, how good each guess of a finished word was. It stays until it is closed.
 * @param {import("./room.js").Room} room
 * @returns {Part}
 */
export function review(room) {
  const problem = problems();
  const result = h("div", { "aria-live": "polite" });
  async function load() {
    const { word = "", lang } = room.view ?? {};
    /** @type {Schemas["Review"]} */
    const reply = await api(`GET ${room.path}/review`, { token: room.token });
    const [head = [], ...rows] = reply.rows ?? [];
    fill(result, h("section", { class: "card stack review" },
      h("h2", {}, withWord(t("review.of", { word }), word, lang)),
      h("ol", {}, rows.map((row) => step(head, row, lang))),
      button(t("review.close"), () => fill(result))));
    result.scrollIntoView({ block: "nearest" });
  }
  const ask = button(t("review.title"), () => problem.run(load), "quiet");
  return {
    el: h("div", { class: "stack" }, ask, problem.el, result),
    update({ phase, board }) {
      ask.hidden = phase === "playing" || !board?.keys || (board.guesses.length === 0 && board.game_state !== "won");
      if (ask.hidden) problem.set();
    },
  };
}
