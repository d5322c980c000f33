// What this browser keeps of one language's daily words: its latest tries, and its streak.
import { keep, kept } from "./memory.js";

const VERSION = 1;
/** Tries outlast their date, for a player whose calendar goes back on a journey. */
const KEPT_TRIES = 3;

/**
 * @typedef {Ticket & {date: string, result?: Schemas["DailyResult"]}} Try
 * @typedef {{date: string, days: number, best: number}} Streak its date is that of the latest try that ended
 * @typedef {{version: number, tries: Try[], streak: Streak}} Days
 */

/** @param {string} lang @returns {Days} */
function load(lang) {
  const stored = kept(`daily:${lang}`);
  const none = { version: VERSION, tries: [], streak: { date: "", days: 0, best: 0 } };
  return stored?.version === VERSION ? { ...none, ...stored } : none;
}

/** @param {string} lang @param {Partial<Days>} changes what a later release has stored is left as it is */
function save(lang, changes) {
  if (kept(`daily:${lang}`)?.version > VERSION) return;
  keep(`daily:${lang}`, { ...load(lang), ...changes });
}

/** @returns {string} the date on this device's calendar, as 2027-01-31 */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} date */
const dayBefore = (date) => new Date(Date.parse(date) - 24 * 60 * 60 * 1000).toISOString().slice(0, 10);

/** @param {string} lang @param {string} date */
export const tryOn = (lang, date) => load(lang).tries.find((one) => one.date === date);

/** @param {string} lang @param {string} date @param {Try | null} latest null forgets that date's try */
export function setTry(lang, date, latest) {
  const others = load(lang).tries.filter((one) => one.date !== date);
  save(lang, { tries: (latest ? [latest, ...others] : others).slice(0, KEPT_TRIES) });
}

/**
 * Adds a finished try to the streak of days won in a row. A day counts only once.
 * @param {string} lang
 * @param {string} date
 * @param {boolean} won
 * @returns {Streak}
 */
export function countDay(lang, date, won) {
  const before = load(lang).streak;
  if (before.date >= date) return before;
  const earlierDays = before.date === dayBefore(date) ? before.days : 0;
  const days = won ? earlierDays + 1 : 0;
  const streak = { date, days, best: Math.max(before.best, days) };
  save(lang, { streak });
  return streak;
}
