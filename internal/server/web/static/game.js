import { board, clock, lives } from "./board.js";
import { announce, explain, fill, h, redraw, withWord } from "./dom.js";
import { figure } from "./figure.js";
import { button } from "./form.js";
import { keyboard } from "./keyboard.js";
import { named, t } from "./text.js";

/** @typedef {Pick<import("./room.js").Room, "view" | "act">} Room */

/**
 * Makes one part of several.
 * @param {HTMLElement} el
 * @param {Part[]} parts
 * @param {(view: View) => void} [after]
 * @returns {Part}
 */
export function joined(el, parts, after) {
  return { el, update: (view) => (parts.forEach((part) => part.update(view)), after?.(view)) };
}

/** @returns {Part} the list's title, the round and the time */
export function heading() {
  const title = h("h1", { dir: "auto" });
  const pills = h("span", { class: "pills" });
  const time = clock();
  return joined(h("div", { class: "heading" }, title, pills, time.el), [time], (view) => {
    const facts = view.facts ?? [];
    title.textContent = view.title || (view.settings.activity && t("learn.spelling")) || (view.settings.teams || view.players > 1 || !view.you.side ? named("preset", view.settings.preset ?? "solo") : t("door.guess"));
    redraw(pills, facts, () => facts.map((fact) => h("span", { class: "pill" }, fact)));
  });
}

/** @type {Record<string, string>} how the button of an action looks, if it is not plain */
const LOOKS = {
  start: "primary", rematch: "primary", resume: "primary", next: "primary signed onward", hint: "signed hinting", resign: "quiet",
};

/**
 * Buttons for those of some actions that the view allows.
 * @param {string[]} types the first that is allowed stands out, if it moves the match on
 * @param {(type: string) => unknown} act
 * @returns {Part}
 */
export function actions(types, act) {
  const buttons = types.map((type) => button(named("action", type), () => act(type), LOOKS[type]));
  return {
    el: h("div", { class: "actions" }, buttons),
    update(view) {
      buttons.forEach((el, i) => (el.hidden = !view.actions.includes(types[i])));
      const hint = buttons[types.indexOf("hint")];
      if (!hint) return;
      hint.hidden ||= !view.board?.next_hint || Boolean(view.board.spelling);
      hint.textContent = view.board?.next_hint === "letter" ? t("action.buy_letter") : t("action.hint");
    },
  };
}

/** @param {View} view @returns {string} what has just happened, with no name for a miss on a screen that all can see */
function newsOf({ board, news = "", phase, you }) {
  if (board?.late && phase !== "playing") return t("game.late");
  const last = board?.last;
  return last?.name && last.result === "missed" && !you.side ? t("game.missed", { guess: last.guess ?? "" }) : news;
}

/** @param {Board} board @param {string | undefined} lang @returns {import("./dom.js").Child[]} its letters in their language */
function spokenBoard({ spoken, letters }, lang) {
  const parts = spoken.split(", ").map((part) => (letters.includes(part) ? h("span", { lang }, part) : part));
  return [...parts.flatMap((part, i) => (i > 0 ? [", ", part] : [part])), "."];
}

/** @returns {Part & {complain(error: unknown): void, forget(): void}} what has happened and what comes next, also for a screen reader */
export function messages() {
  const status = h("p", { class: "status" });
  const news = h("p", { class: "news" });
  let said = "";
  return {
    el: h("div", { class: "messages" }, status, news),
    /** Has the next view said afresh, even if it says the same as the last. */
    forget: () => void (said = ""),
    complain(error) {
      fill(news, h("strong", {}, explain(error)));
      announce(explain(error));
    },
    update(view) {
      const { board } = view;
      const playing = view.phase === "playing" && board;
      const guessing = playing && !board.spelling;
      const livesLeft = guessing && `${t("game.lives", { left: board.turns_left, n: board.lives })}.`;
      const text = [newsOf(view), guessing && board.spoken, playing && board.hint, livesLeft, view.status].join(" ");
      if (text === said) return;
      said = text;
      const latest = () => withWord(newsOf(view), board?.last?.guess, view.lang);
      const standing = () => withWord(view.status, view.word, view.lang);
      const hint = playing && board.hint && h("span", { lang: board.hint_lang }, board.hint);
      const parts = [newsOf(view) && latest(), guessing && spokenBoard(board, view.lang), hint, livesLeft, standing()];
      announce(parts.filter(Boolean).flatMap((part, i) => (i > 0 ? [" ", part].flat() : part)));
      fill(status, standing());
      status.classList.toggle("go", view.actions.includes("guess") && !!view.settings.teams);
      fill(news, latest());
    },
  };
}

/**
 * One board to play on: the figure, the blanks and the keys, or else a word to spell.
 * @param {Room} room
 * @param {string[]} types the actions that get buttons
 * @returns {Part}
 */
export function game(room, types) {
  const said = messages();
  /** @param {string} type @param {Fields} [details] */
  function act(type, details) {
    said.forget(); // or a repeated guess would leave an earlier complaint standing
    return room.act(type, details).catch((error) => error.code === "round_over" || said.complain(error));
  }
  /** @param {string} text */
  const guess = async (text) => (room.view?.actions.includes("guess") ? act("guess", { guess: text }) : said.complain(room.view?.status));

  const [drawing, blanks, hearts, keys, buttons] = [figure(), board(), lives(), keyboard(guess), actions(types, act)];
  const el = h("section", { class: "game card", tabindex: -1 }, drawing.el, blanks.el, said.el, hearts.el, keys.el, buttons.el);
  let phase = "";
  /** @type {Promise<Part> | undefined} */
  let speller;
  async function loadSpeller() {
    const part = (await import("./spelling.js")).spelling(act);
    said.el.after(part.el);
    return part;
  }
  return joined(el, [drawing, blanks, said, hearts, keys, buttons], (view) => {
    el.dataset.phase = view.phase;
    el.classList.toggle("spelling", Boolean(view.settings.activity));
    if (view.settings.activity) speller ??= loadSpeller();
    speller?.then((part) => part.update(view), () => said.complain(t("learn.not_loaded")));
    // The focus follows the game, so that Enter goes on and no hidden control keeps it.
    if (phase && phase !== view.phase && (el.contains(document.activeElement) || document.activeElement === document.body)) {
      /** @type {HTMLElement} */ (buttons.el.querySelector(".primary:not([hidden])") ?? el).focus({ preventScroll: true });
    }
    phase = view.phase;
  });
}
