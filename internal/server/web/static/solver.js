// Solving a word search, whose selections wait in the browser until they have been judged.
import { announce, h, pictureOf, redraw, show } from "./dom.js";
import { grid } from "./grid.js";
import { t } from "./text.js";
import { zoomable } from "./zoom.js";

/** How many milliseconds a selection may wait for its verdict before the page says so. */
const PATIENCE = 700;

/** @param {PuzzleView} puzzle @returns {Span[]} */
const foundIn = (puzzle) =>
  puzzle.items.flatMap(({ found }) => (found ? [{ start: found.start, end: found.end }] : []));

/** @param {PuzzleView["items"][0]} item @param {string} lang of the words. An item with a length shows a clue instead. */
function line({ label, lang: clueLang, picture, length, found }, lang) {
  const answer = found && found.word !== label && h("strong", {}, " ", h("bdi", { lang }, found.word));
  const spoken = found && h("span", { class: "unseen" }, ` ${t("solve.is_found")}`);
  const text = h("bdi", { lang: length ? clueLang : Boolean(label) && lang }, label || picture ? label : t("solve.secret"));
  const count = length && !found && ` (${length})`;
  return h("li", { class: found && "found" }, picture && [pictureOf(picture), " "], text, count, answer, spoken);
}

/**
 * @typedef {object} Puzzle
 * @property {Pick<import("./progress.js").Progress, "read" | "select" | "settle" | "restart" | "watch">} progress
 * @property {(selections: Span[]) => Promise<PuzzleView>} check
 * @property {(error: unknown) => void} fail
 * @property {(title: string) => void} [onSelect]
 * @property {(view: PuzzleView) => void} [onUpdate]
 */

/**
 * Replaces the page with a puzzle. It returns the place for the page's own buttons, which is empty.
 * @param {Puzzle} puzzle
 */
export async function solve({ progress, check, fail, onSelect, onUpdate }) {
  const status = h("p", { class: "status" });
  const news = h("p", { class: "news" });
  const delayed = h("p", { class: "notice", role: "status", hidden: true });
  const items = h("ul", { class: "items" });
  const first = await check(progress.read().found);
  const title = first.title || t("site.wordsearch");
  const letters = grid(first, (span) => {
    progress.select(span);
    onSelect?.(title);
    catchUp();
  });
  let judging = false;
  let behind = false;
  let timer = 0;

  /** @param {PuzzleView} puzzle */
  function update(puzzle) {
    letters.setFound(foundIn(puzzle));
    redraw(items, puzzle.items, () => puzzle.items.map((item) => line(item, puzzle.lang)));
    status.classList.toggle("go", puzzle.left === 0);
    status.textContent = puzzle.status;
    onUpdate?.(puzzle);
  }

  function showWaiting() {
    const { waiting } = progress.read();
    letters.setWaiting(waiting);
    delayed.textContent = t("solve.waiting", { n: waiting.length });
    clearTimeout(timer);
    if (waiting.length === 0) delayed.hidden = true;
    else timer = setTimeout(() => (delayed.hidden = false), PATIENCE);
  }

  /** Has the oldest waiting selection judged, if there is one, and draws the puzzle as it then stands. */
  async function judgeNext() {
    const { round, found, waiting } = progress.read();
    const judged = waiting.slice(0, 1);
    const puzzle = await check([...found, ...judged]);
    if (progress.read().round !== round) {
      behind = true; // the verdict is from before a new start
      return;
    }
    progress.settle(judged, foundIn(puzzle));
    update(puzzle);
    showWaiting();
    if (judged.length === 0) return;
    news.textContent = puzzle.news ?? "";
    announce(`${news.textContent} ${status.textContent}`);
  }

  async function catchUp() {
    showWaiting();
    behind = true;
    if (judging) return; // the loop that is running will see behind, and ask again
    judging = true;
    try {
      while (behind || progress.read().waiting.length > 0) {
        behind = false;
        await judgeNext();
      }
    } catch (error) {
      fail(error);
    }
    judging = false;
  }

  function restart() {
    const { found, waiting } = progress.read();
    if (found.length + waiting.length === 0 || !confirm(t("solve.again_sure"))) return;
    progress.restart();
    letters.setFound([]);
    news.textContent = "";
    catchUp();
  }

  const actions = h("div", { class: "actions" });
  const room = zoomable(letters.el, first.grid.length, first.grid[0].length);
  show(title, h("h1", { dir: "auto" }, title), h("div", { class: "split solve" },
    room.el,
    h("section", { class: "card stack" },
      h("div", {}, status, news), delayed, items, h("p", { id: "how", class: "news" }, t("solve.how")), actions)));
  room.resize();
  update(first);
  progress.watch(catchUp);
  const { found, waiting } = progress.read();
  if (waiting.length > 0 || found.length !== foundIn(first).length) catchUp();
  return { title, actions, restart };
}
