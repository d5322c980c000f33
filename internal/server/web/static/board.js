import { h, redraw, squeezed } from "./dom.js";
import { fitted } from "./fit.js";
import { cluePicture, clueText } from "./meaning.js";
import { t } from "./text.js";
import { listenButton } from "./voice.js";

/**
 * The blanks, in words that wrap as wholes. Each is an em wide.
 * @param {Letter[]} letters
 * @param {Letter[]} [before] what has changed since then pops
 */
export function blanks(letters, before = letters) {
  /** @type {HTMLElement[][]} */
  const words = [[]];
  letters.forEach((letter, i) => {
    const text = Array.isArray(letter) ? letter[0] : letter;
    if (text === " ") return words.push([]);
    const looks = ["letter", Array.isArray(letter) && "missed", !/[\p{L}_]/u.test(text) && "mark", before[i] === "_" && text !== "_" && "fresh"];
    const attributes = { class: looks.filter(Boolean).join(" "), ...squeezed(text) };
    words[words.length - 1].push(h("span", attributes, text !== "_" && text));
  });
  return h("div", { class: "blanks" }, words.map((word) => h("span", { class: "word" }, word)));
}

/** The pixels of the narrowest blank, below which a word breaks, and of the smallest clue. */
const [NARROWEST_BLANK, SMALLEST_CLUE] = [17, 13];

/** @returns {Part} */
export function board() {
  const letters = h("div", { class: "letters", role: "img" });
  const hint = h("p", { class: "hint" });
  const picture = h("div", { class: "clue-picture" });
  const listen = listenButton();
  const clue = h("div", { class: "clue" }, picture, hint, listen.el);
  const el = h("div", { class: "board" }, letters, clue);
  const [fitLetters, fitClue] = [fitted(letters, NARROWEST_BLANK), fitted(clue, SMALLEST_CLUE)];
  let shape = "";
  /** @type {Letter[] | undefined} */
  let before;

  /** @param {Board} board */
  function drawClue(board) {
    const shown = [board.picture, board.hint, board.hint_lang];
    const label = () => h("span", { class: "unseen" }, t("game.hint"), ": ");
    const text = clueText(board);
    redraw(hint, shown, () => text && [label(), text]);
    redraw(picture, shown, () => {
      const image = cluePicture(board);
      return image && [!text && label(), image];
    });
  }

  return {
    el,
    update({ board, lang, right_to_left, word, reading }) {
      el.hidden = !board;
      if (!board) return;
      Object.assign(letters, { lang, dir: right_to_left ? "rtl" : "ltr" });
      letters.setAttribute("aria-label", board.spoken);
      redraw(letters, board.letters, () => blanks(board.letters, before));
      drawClue(board);
      listen.update({ sound: board.sound, word, reading, lang });
      before = board.letters;

      const latest = JSON.stringify([board.letters.map((letter) => letter === " "), board.hint, board.picture, word]);
      if (latest === shape) return;
      shape = latest;
      fitClue();
      fitLetters();
    },
  };
}

/** @returns {Part} the lives left, and the wrong guesses */
export function lives() {
  const el = h("p", { class: "lives" });
  return {
    el,
    update({ board }) {
      redraw(el, board && [board.turns_left, board.lives, board.missed], () => board && [
        h("span", { class: "hearts", "aria-hidden": "true" }, Array.from({ length: board.lives }, (_, i) => h("i", { class: i >= board.turns_left && "spent" }))),
        h("span", {}, t("game.lives", { left: board.turns_left, n: board.lives })),
        board.missed.length > 0 && h("span", { class: "wrong" }, t("board.missed", { letters: board.missed.join(" ") })),
      ]);
    },
  };
}

/** @returns {Part} the seconds left */
export function clock() {
  const el = h("span", { class: "pill clock", role: "timer" });
  let ticker = 0;
  return {
    el,
    update({ time_left_ms, phase }) {
      clearInterval(ticker);
      el.hidden = !time_left_ms;
      if (!time_left_ms) return;
      const end = performance.now() + time_left_ms;
      const tick = () => {
        const seconds = Math.max(0, Math.ceil((end - performance.now()) / 1000));
        el.textContent = phase === "playing" ? t("game.seconds", { n: seconds }) : t("game.next_in", { seconds });
        el.classList.toggle("urgent", phase === "playing" && seconds <= 5);
      };
      tick();
      ticker = setInterval(tick, 250);
    },
  };
}
