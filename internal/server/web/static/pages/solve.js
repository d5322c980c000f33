import { carry } from "../carry.js";
import { deleter } from "../deleter.js";
import { announce, fill, h, page, show, showFailure } from "../dom.js";
import { button, shareable } from "../form.js";
import { grid } from "../grid.js";
import { recall, remember, tokenOf } from "../memory.js";
import { insist } from "../net.js";
import { t } from "../text.js";

const { id } = page;
const key = `found:${id}`;
const token = tokenOf(id);
const status = h("p", { class: "status" });
const news = h("p", { class: "news" });
const items = h("ul", { class: "items" });

/** @type {Span[]} */
let found = recall(key) ?? [];
found = carry(() => found) ?? found; // a browser may refuse to remember

/** @param {Span[]} selections @returns {Promise<PuzzleView>} */
const check = (selections) => insist(`POST /puzzles/${encodeURIComponent(id)}/check`, { body: { selections } });

/** @param {PuzzleView["items"][0]} item */
function line({ label, found }) {
  const answer = found && found.word !== label && h("strong", {}, ` ${found.word}`);
  return h("li", { class: found && "found" }, h("bdi", {}, label || t("solve.secret")), answer, found && h("span", { class: "unseen" }, ` ${t("solve.is_found")}`));
}

/** @param {PuzzleView} first */
function start(first) {
  let queue = Promise.resolve();
  const letters = grid(first, (span) => (queue = queue.then(() => judge(span)).catch(showFailure)));

  /** @param {PuzzleView} puzzle */
  function update(puzzle) {
    found = puzzle.items.flatMap((item) => (item.found ? [{ start: item.found.start, end: item.found.end }] : []));
    remember(key, found);
    letters.setFound(found);
    fill(items, puzzle.items.map(line));
    status.classList.toggle("go", puzzle.left === 0);
    status.textContent = puzzle.status;
  }

  /** @param {Span} span */
  async function judge(span) {
    const puzzle = await check([...found, span]);
    update(puzzle);
    news.textContent = puzzle.news ?? "";
    announce(`${news.textContent} ${status.textContent}`);
  }

  const title = first.title || t("site.wordsearch");
  show(title, h("h1", { dir: "auto" }, title), h("div", { class: "split solve" },
      h("div", { class: "card grid-room" }, letters.el),
      h("section", { class: "card stack" }, h("div", {}, status, news), items, h("p", { id: "how", class: "news" }, t("solve.how")),
        shareable(t("solve.link"), `${page.base}/p/${id}`),
        h("div", { class: "actions" }, button(t("solve.again"), () => check([]).then(update, showFailure), "quiet"), token && deleter(t("solve.delete"), "/puzzles", { id, token })))));
  update(first);
}

check(found).then(start, showFailure);
