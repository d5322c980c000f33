import catalog from "../catalog.js";
import { countDay, setTry, today, tryOn } from "../days.js";
import { announce, fill, h, loadStyles, page, show, showFailure } from "../dom.js";
import { button, field, problems, select } from "../form.js";
import { game, heading, joined } from "../game.js";
import { languages } from "../list-field.js";
import { recall, remember } from "../memory.js";
import { api, insist, isRefused, mayPass } from "../net.js";
import { ownLanguage } from "../region.js";
import { review } from "../review.js";
import { Room } from "../room.js";
import { recordWord, statsCard } from "../stats.js";
import { t } from "../text.js";
import { dayName } from "../thing.js";

/** @typedef {import("../days.js").Try} Try */

const wanted = [new URLSearchParams(location.search).get("lang"), recall("daily-lang"), ownLanguage()];
const lang = wanted.find((tag) => catalog.daily.includes(tag)) ?? "en";
const date = today();
const title = t("daily.title_of", { date: dayName(date) });

/** @returns {HTMLElement} the rules, and the choice of a language */
function about() {
  const choice = select("lang", t("daily.language"), languages(catalog.daily), lang);
  choice.addEventListener("change", ({ target }) => {
    const chosen = /** @type {HTMLSelectElement} */ (target).value;
    remember("daily-lang", chosen);
    location.assign(`/daily?lang=${chosen}`);
  });
  return h("div", { class: "daily-about" }, h("p", {}, t("daily.rules")), choice);
}

/** @param {Schemas["DailyResult"]} result */
function resultCard({ won, comparison, share }) {
  const { days, best } = countDay(lang, date, won);
  const text = `${share}\n${page.base}/daily?lang=${lang}`;
  const box = h("textarea", { readonly: true, rows: 6 }, text);
  const copy = button(t("daily.copy"), () => {
    box.select();
    copy.style.minWidth = `${copy.offsetWidth}px`; // or its neighbour would move under a second tap
    // The newer clipboard API needs HTTPS, which a school network lacks.
    copy.textContent = document.execCommand("copy") ? t("link.copied") : t("link.copy_yourself");
    announce(copy.textContent);
  }, "primary");
  return h("section", { class: "card stack daily-result" },
    h("h2", {}, t("daily.result")),
    h("p", {}, comparison),
    h("p", {}, h("strong", {}, t("daily.streak", { days, best })), " ", t("daily.tomorrow")),
    field(t("daily.to_share"), box),
    h("div", { class: "actions" }, copy, h("a", { class: "button", href: "/" }, t("daily.more"))));
}

/** @param {Schemas["DailyResult"]} result */
const ending = (result) => h("div", { class: "columns" }, resultCard(result), statsCard());

/** @param {Try} own @returns {Part} what follows the last move */
function afterwards(own) {
  const problem = problems();
  const el = h("div", { class: "stack" }, problem.el);
  let isAsked = false;
  async function load() {
    const result = await insist(`GET /daily/${own.code}`, { token: own.token });
    setTry(lang, date, { ...own, result });
    fill(el, ending(result));
  }
  return {
    el,
    update(view) {
      if (view.phase !== "over" || isAsked) return;
      isAsked = true;
      recordWord(view);
      countDay(lang, date, view.board?.game_state === "won"); // now, since the player may not wait for the result
      problem.run(load);
    },
  };
}

/** @param {Try} own */
function play(own) {
  const room = new Room(own.code, own.token);
  // There is no Give up, since one slip under the keys would cost the day and the streak.
  const parts = [heading(), game(room, []), afterwards(own), review(room)];
  const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), about()), parts);
  room.follow((view) => {
    if (!screen.el.isConnected) show(t("daily.title"), screen.el);
    screen.update({ ...view, title, facts: [] });
  }, (reason) => (isRefused(reason, "not_found", "bad_token") ? outlive(own) : showFailure(reason)));
}

/** @param {Try} lost a try whose room the server no longer has. A finished one still counts as the day's try. */
function outlive(lost) {
  const latest = tryOn(lang, date);
  if (latest?.result) return show(t("daily.title"), h("h1", {}, title), ending(latest.result), about());
  if (latest?.code === lost.code) setTry(lang, date, null);
  showFailure(t("error.game_gone"), again());
}

const again = () => button(t("list.try_again"), () => location.reload(), "primary");

/** @returns {Promise<Try>} today's one try */
async function findTry() {
  const begun = tryOn(lang, date);
  if (begun) return begun;
  const { code, token } = await api("POST /daily", { body: { date, lang } });
  const own = tryOn(lang, date) ?? { date, code, token }; // another tab may have been first
  setTry(lang, date, own);
  return own;
}

loadStyles("daily");
findTry().then(play, (error) => showFailure(error, mayPass(error) ? again() : undefined));
