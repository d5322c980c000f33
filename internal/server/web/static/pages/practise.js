import { create } from "../desk.js";
import { page, showFailure } from "../dom.js";
import { button } from "../form.js";
import { KIND } from "../kind.js";
import { forgetLast, noteLast } from "../last.js";
import { own, recall, remember } from "../memory.js";
import { Refusal, insist, mayPass } from "../net.js";
import { t } from "../text.js";

/** @typedef {Ticket & {follows?: boolean}} Practice a game from the first release does not follow its list */

const activity = location.pathname.startsWith("/spell/") ? "spelling" : undefined;
const key = `${activity ?? "practice"}:${page.id}`;
const path = `/${activity ? "spell" : "practise"}/${page.id}`;

/** @param {unknown} error @param {string[]} codes */
const isOneOf = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

/**
 * Throws if the list has gone. A pupil may not read a list, but the refusal tells whether it is there.
 * @param {string} token
 */
async function checkListExists(token) {
  try {
    await insist(`GET /lists/${encodeURIComponent(page.id)}`, { token });
  } catch (error) {
    if (!isOneOf(error, "bad_token")) throw error;
  }
}

/**
 * @param {Practice} game
 * @returns {Promise<View | undefined>} its view, if it is worth going back to
 */
async function unfinished({ code, token, follows }) {
  /** @type {View | undefined} */
  const view = await insist(`GET /rooms/${code}`, { token }).catch((error) => {
    if (!isOneOf(error, "not_found", "bad_token")) throw error;
  });
  if (!view || view.phase === "over") return undefined;
  if (follows) return view;
  await checkListExists(token);
  const hasMove = view.word_number > 1 || view.phase !== "playing" || Boolean(view.board?.guesses.length);
  return hasMove ? view : undefined;
}

/** @param {Ticket} ticket @param {View} view @param {{onDesk?: boolean}} [place] */
function go({ code, token }, { title }, place) {
  noteLast("practice", path, title);
  const remembered = own({ kind: "play", id: code, token, title, ...place });
  location.replace(`/play/${code}${remembered ? "" : `#${token}`}`);
}

/** Goes to a game on the list, which is the last one while that is unfinished. */
async function practise() {
  const earlier = recall(key);
  const view = earlier && (await unfinished(earlier));
  if (view) return go(earlier, view);
  const ticket = await create("POST /rooms", { body: { saved: page.id, activity, whole_list: true, defaults: KIND } });
  remember(key, { code: ticket.code, token: ticket.token, follows: true });
  go(ticket, ticket.view, { onDesk: true });
}

practise().catch((error) => {
  if (isOneOf(error, "not_found")) {
    remember(key, null);
    forgetLast(path);
  }
  showFailure(error, mayPass(error) ? button(t("list.try_again"), () => location.reload(), "primary") : undefined);
});
