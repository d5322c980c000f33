// A board of spelling.
import { named, t } from "../../server/web/static/text.js";
import { compare, faultsIn, placesOf } from "./compare.js";
import { hasClue } from "./hangman.js";

/** @param {string} typed @param {Tables} tables @returns {string} the answer as it is kept. What is none is thrown back. */
export function checked(typed, tables) {
  const answer = typed.trim().replace(/\s+/g, " ");
  const most = tables.max_answer;
  if ([...answer].length > most) throw new Error(t("spell.too_long", { most }));
  if (placesOf(answer, tables).length === 0) throw new Error(t("spell.blank"));
  return answer;
}

/** @param {Schemas["Compared"]} place */
function noteOn({ typed = "", wanted, fault = "wrong" }) {
  const name = (/** @type {string} */ letter) => (letter === " " ? t("fault.space") : t("fault.letter", { letter }));
  return named("fault", fault, { letter: name(wanted ?? typed), typed: name(typed) });
}

/** @param {WorkedWord} word @param {Turn} turn @param {Tables} tables @returns {Board} */
export function spellingBoard(word, { answer, hinted, resigned }, tables) {
  const letters = answer ? compare(answer, word, tables) : undefined;
  const isOver = Boolean(answer || resigned);
  const isWon = letters && faultsIn(letters) === 0;
  const isSaid = !word.sound && (hinted || !hasClue(word));
  return {
    game_state: isWon ? "won" : isOver ? "lost" : "initializing",
    turns_left: 1, lives: 1, misses: 0, missed: [], letters: [], guesses: [], spoken: "",
    hint: word.clue, hint_lang: word.hint_lang, picture: word.picture, sound: word.sound,
    ...(!word.sound && !isSaid && !isOver && { next_hint: "voice" }),
    spelling: {
      keys: tables.spelling_keys, answer, letters,
      ...(isSaid && { say: word.say, reading: word.say_as }),
      ...(letters && !isWon && { notes: letters.filter((place) => place.fault).map(noteOn) }),
    },
  };
}
