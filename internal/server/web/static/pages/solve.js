import { deleter } from "../deleter.js";
import { h, page, showFailure } from "../dom.js";
import { button, problems, shareable } from "../form.js";
import { forgetLast, noteLast } from "../last.js";
import { isDeskToken, own, tokenOf } from "../memory.js";
import { Refusal, api, decode, download, insist } from "../net.js";
import { progressOf } from "../progress.js";
import { solve } from "../solver.js";
import { t } from "../text.js";

const { id } = page;
const path = `/p/${id}`;
const resource = `/puzzles/${encodeURIComponent(id)}`;

/** @param {unknown} error */
function fail(error) {
  if (error instanceof Refusal && error.code === "not_found") forgetLast(path);
  showFailure(error);
}

/**
 * Returns what only the puzzle's owner may do. Anyone may have a desk, so the server says whether it holds the puzzle.
 * @param {string} title
 */
async function ownersActions(title) {
  const token = tokenOf(id);
  const opens = token && (await insist(`GET ${resource}`, { token }).catch(() => null));
  if (!token || !opens) return [];
  const remembered = own({ kind: "p", id, token, title });
  if (remembered || isDeskToken(token)) history.replaceState(history.state, "", location.pathname);
  const problem = problems();
  async function print() {
    const made = await api(`POST ${resource}/print`, { token, body: { format: "pdf", key: "yes" } });
    download(decode(made.file, made.media_type), `${title}.pdf`);
  }
  return [
    button(t("solve.print"), () => problem.run(print), "quiet"),
    h("a", { class: "button quiet", href: `/wordsearch?from=puzzles/${id}${location.hash}` }, t("solve.reopen")),
    deleter(t("solve.delete"), "/puzzles", { id, token }),
    problem.el,
  ];
}

async function start() {
  const { title, actions, restart } = await solve({
    progress: progressOf(id), fail,
    check: (selections) => insist(`POST ${resource}/check`, { body: { selections } }),
    onSelect: (title) => noteLast("puzzle", path, title),
  });
  noteLast("puzzle", path, title);
  actions.before(shareable(t("solve.link"), page.base + path));
  actions.append(button(t("solve.again"), restart, "quiet"));
  actions.append(...(await ownersActions(title)));
}

start().catch(fail);
