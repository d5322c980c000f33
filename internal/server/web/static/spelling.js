// A board in spelling: the clue, a box for the word with its language's keys, and afterwards what differed.
import { h, hintText, loadStyles, redraw } from "./dom.js";
import { fitted } from "./fit.js";
import { button, form } from "./form.js";
import { meaningOf } from "./meaning.js";
import { recall, remember } from "./memory.js";
import { t } from "./text.js";
import { canSay, listenButton, say } from "./voice.js";

/** @typedef {NonNullable<Board["spelling"]>} Spelling */
/** @typedef {(type: string, details?: Fields) => Promise<unknown>} Act */

const SMALLEST_TEXT = 13;
/** With more keys than this, they are narrower. */
const MANY_KEYS = 40;

loadStyles("learn");

/**
 * The answer above the word, a place at a time.
 * @param {Spelling} spelling
 * @param {View} view
 */
function comparison({ letters = [], notes = [] }, { lang, right_to_left }) {
  const words = [h("div")];
  for (const { typed, wanted, fault } of letters) {
    const place = h("span", { class: fault && "fault" }, h("span", {}, typed), h("span", {}, wanted));
    words[words.length - 1].append(place);
    if (wanted === " ") words.push(h("div"));
  }
  return [
    h("div", { class: "compared", lang, dir: right_to_left ? "rtl" : "ltr", "aria-hidden": "true" }, words),
    h("ul", { class: "faults" }, notes.map((note) => h("li", {}, note))),
  ];
}

/**
 * A key leaves the focus in the box, so that a phone's own keyboard stays up.
 * @param {string} label @param {() => void} onclick @param {Fields} [attributes]
 */
function key(label, onclick, attributes) {
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  return h("button", { type: "button", onclick, onmousedown, ...attributes }, label);
}

/**
 * Keeps a half-typed answer in this tab. A room has one, which is of one round.
 * @param {View} view
 * @param {string} text "" forgets it
 */
function keepDraft({ code, round }, text) {
  remember(`answer:${code}`, text ? { round, text } : null, "sessionStorage");
}

/** @param {View} view @returns {string} what was typed in this round before a reload */
function draftOf({ code, round }) {
  const draft = recall(`answer:${code}`, "sessionStorage");
  return draft?.round === round ? draft.text : "";
}

/** @param {Act} act */
function answerForm(act) {
  // A device must not correct, complete or remember what a pupil types.
  const box = h("input", {
    name: "answer", "aria-label": t("learn.answer"), required: true, dir: "auto", enterkeyhint: "done",
    autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false",
  });
  const keys = h("div", { class: "accents", role: "group", "aria-label": t("game.keyboard") });
  const eraser = key("⌫", erase, { class: "eraser", "aria-label": t("learn.erase") });
  const el = form({ class: "answer-form" }, ({ answer }) => act("answer", { answer }),
    h("div", { class: "inline" }, box, eraser, h("button", { class: "button primary signed checking" }, t("learn.check"))), keys);

  /** @param {string} text */
  function insert(text) {
    box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    box.dispatchEvent(new Event("input"));
  }
  function erase() {
    const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
    const last = start === end ? ([...box.value.slice(0, start)].pop() ?? "") : "";
    box.setRangeText("", start - last.length, end, "end");
    box.dispatchEvent(new Event("input"));
  }
  /** @param {string[]} letters */
  function drawKeys(letters) {
    eraser.hidden = letters.length === 0;
    keys.classList.toggle("many", letters.length > MANY_KEYS);
    redraw(keys, [letters, box.lang], () => letters.map((letter) => key(letter, () => insert(letter), { lang: box.lang })));
  }
  return { el, box, drawKeys };
}

/**
 * @param {Act} act
 * @returns {Part}
 */
export function spelling(act) {
  const clue = h("div", { class: "meaning" });
  const fitClue = fitted(clue, SMALLEST_TEXT);
  const listen = listenButton();
  const hear = button(t("learn.hear"), () => act("hint"));
  const peek = h("div", { class: "peek" });
  const typing = answerForm(act);
  const result = h("div", { class: "result", role: "status" });
  const el = h("div", { class: "speller" },
    clue, h("div", { class: "actions" }, listen.el, hear), peek, typing.el, result);
  /** @type {View | undefined} */
  let latest;
  /** The last round in which the word was said, and the last in which it was covered. */
  let [said, covered] = [0, 0];

  /** With no clue and no voice, the word shows until it is covered: look, cover, write. @param {View} view */
  function drawPeek({ board, lang, phase, round }) {
    const word = board?.spelling?.say;
    const hasClue = board?.hint || board?.picture;
    const isShown = phase === "playing" && word && !hasClue && !canSay({ word, lang }) && covered !== round;
    redraw(peek, isShown && [word, round], () => isShown && [
      h("p", { class: "big-word", lang, dir: "auto" }, word),
      button(t("learn.cover"), () => cover(round), "primary signed onward"),
    ]);
    return Boolean(isShown);
  }

  /** @param {number} round */
  function cover(round) {
    covered = round;
    if (latest) update(latest);
  }

  /** @param {View} view */
  function drawResult(view) {
    const own = view.board?.spelling ?? {};
    const word = own.answer && h("p", { class: "big-word", lang: view.lang, dir: "auto" }, own.answer);
    redraw(result, [view.round, own.answer, own.notes], () => (own.notes ? comparison(own, view) : word));
    result.classList.toggle("right", view.board?.game_state === "won");
  }

  /** @param {View} view */
  function update(view) {
    const { board, lang, round, actions } = view;
    const isNewWord = latest?.round !== round;
    latest = view;
    el.hidden = !board?.spelling;
    if (!board?.spelling) return;
    if (redraw(clue, [board.picture, board.hint], () => meaningOf({ ...board, hint: hintText(board) }))) fitClue();
    const reading = view.reading ?? board.spelling.reading;
    const sayable = { sound: board.sound, word: view.word ?? board.spelling.say, reading, lang };
    listen.update(sayable);
    hear.hidden = board.next_hint !== "voice" || !canSay({ word: "?", lang });
    if (board.spelling.say && view.phase === "playing" && said !== round && canSay(sayable)) {
      said = round;
      say(sayable).catch(() => {}); // the Listen button is there for another try
    }
    if (view.phase !== "playing" || board.spelling.answer) keepDraft(view, "");
    if (isNewWord) typing.box.value = draftOf(view);
    if (typing.box.value) covered = round; // a reload gives no second look
    const wasHidden = typing.el.hidden;
    const isPeeking = drawPeek(view);
    typing.el.hidden = isPeeking || !actions.includes("answer");
    typing.box.lang = lang ?? "";
    typing.drawKeys(board.spelling.keys ?? []);
    drawResult(view);
    if (isPeeking && isNewWord) peek.querySelector("button")?.focus({ preventScroll: true });
    if (!typing.el.hidden && (isNewWord || wasHidden)) typing.box.focus({ preventScroll: true });
  }
  typing.box.addEventListener("input", () => latest && keepDraft(latest, typing.box.value));
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => latest && update(latest));
  return { el, update };
}
