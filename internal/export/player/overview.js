// One list's page, from which a pupil goes into each activity and comes back.
import { h, show } from "../../server/web/static/dom.js";
import { study as showCards } from "../../server/web/static/flashcards.js";
import { button } from "../../server/web/static/form.js";
import { game, heading, joined } from "../../server/web/static/game.js";
import { t } from "../../server/web/static/text.js";
import { activityTiles, wideTile } from "../../server/web/static/tiles.js";
import { handIn } from "./hand-in.js";
import { search } from "./search.js";
import { Sitting, begin } from "./sitting.js";
import { Study } from "./study.js";

/**
 * @typedef {object} Surroundings
 * @property {number} lives
 * @property {import("./device.js").Keeper} keeper
 * @property {string} [notice]
 * @property {HTMLElement} [toShelf] leads to a site's other lists
 */

/** @param {string} look the class of the served page that has the same layout */
function turnTo(look) {
  document.body.className = look;
  scrollTo(0, 0);
}

/** @param {Tables} tables @param {Surroundings} surroundings */
export function openList(tables, { lives, keeper, notice, toShelf }) {
  const study = new Study(tables, keeper);
  const title = tables.title ?? "";
  /** Once all is done, the way back says that there is a code to get. */
  function backButton() {
    const back = button("", overview, "signed homeward");
    study.onRecord = () => (back.textContent = tables.reports && study.standing().isComplete ? t("homework.get_code") : t("me.back"));
    study.onRecord();
    return back;
  }
  const notices = () => [notice, !study.isKept && t("homework.not_kept")].map((text) => text && h("p", { class: "notice" }, text));

  function play() {
    const sitting = new Sitting(study, lives);
    const parts = [heading(), game(sitting, ["next", "hint", "resign"])];
    const back = backButton();
    const screen = joined(h("div", { class: "stack" }, parts.map((part) => part.el), back, notices()), parts, ({ phase }) => {
      back.classList.toggle("primary", phase === "over");
      if (phase !== "over") return;
      if (tables.reports && study.standing().isComplete) back.after(handIn(study));
      back.textContent = t("me.back");
      back.focus();
    });
    turnTo("page-play");
    show(title, screen.el);
    sitting.onView = screen.update;
    screen.update(sitting.view);
  }

  function cards() {
    const unseen = tables.words.filter(({ place }) => !study.isDone("cards", place));
    const entries = unseen.length > 0 ? unseen : tables.words;
    /** @param {string} text */
    function see(text) {
      const word = entries.find((entry) => entry.word === text);
      if (word && !study.isDone("cards", word.place)) study.record({ word, activity: "cards", missed: false });
    }
    turnTo("page-cards");
    showCards({ title, lang: tables.lang, entries }, "", { see, back: backButton() });
  }

  /** @param {Activity} activity @param {boolean} [again] */
  function open(activity, again) {
    if (activity === "cards") return cards();
    if (activity === "wordsearch") {
      turnTo("page-solve");
      return search(study, backButton());
    }
    begin(study, activity, again);
    return play();
  }

  function restart() {
    if (!confirm(t("homework.restart_sure"))) return;
    study.restart();
    overview();
  }

  function overview() {
    const { judged } = study;
    const due = study.due().length;
    const hasBegun = study.progress().some(({ done }) => done > 0);
    const heading = h("h1", { dir: "auto", tabindex: -1 }, title);
    turnTo("page-homework");
    show(title, h("div", { class: "heading" }, heading, toShelf), notices(),
      judged && due > 0 && wideTile("again", t("homework.again", { n: due }), () => open(judged, true)),
      h("section", { class: "card" }, activityTiles(study.progress(), (activity) => open(activity))),
      hasBegun && tables.reports && handIn(study),
      hasBegun && !keeper.report && h("p", {}, button(t("homework.restart"), restart, "quiet")));
    heading.focus({ preventScroll: true });
  }

  if (study.saved.sitting) play();
  else if (tables.activities.length === 1 && !study.standing().isComplete) open(tables.activities[0]);
  else overview();
}
