import { fill, h } from "./dom.js";
import { button, problems } from "./form.js";
import { api } from "./net.js";
import { table } from "./table.js";
import { t } from "./text.js";

/**
 * On request, how good each guess of a finished word was. It stays until the next word has ended.
 * @param {import("./room.js").Room} room
 * @returns {Part}
 */
export function review({ path, token }) {
  const problem = problems();
  const result = h("div", { "aria-live": "polite" });
  async function load() {
    /** @type {Schemas["Review"]} */
    const reply = await api(`GET ${path}/review`, { token });
    const [head = [], ...rows] = reply.rows ?? [];
    fill(result, h("div", { class: "card" }, table(t("review.title"), head, rows)));
  }
  const ask = button(t("review.title"), () => problem.run(load), "quiet");
  let round = 0;
  return {
    el: h("div", { class: "stack" }, ask, problem.el, result),
    update(view) {
      const finished = view.phase !== "playing" && !!view.board?.keys;
      ask.hidden = !finished;
      if (finished && round !== view.round) (round = view.round), fill(result), problem.set();
    },
  };
}
