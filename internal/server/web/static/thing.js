// How the things on a desk are named, dated and reached.
import { h } from "./dom.js";
import { regional as locale } from "./region.js";
import { comma, named } from "./text.js";

/** @type {Record<Thing["kind"], {collection: string, page: string}>} where the API has each kind, and its page */
export const KINDS = {
  list: { collection: "/lists", page: "/list/" },
  worksheet: { collection: "/worksheets", page: "/wordsearch?from=worksheets/" },
  puzzle: { collection: "/puzzles", page: "/p/" },
  challenge: { collection: "/challenges", page: "/challenge/" },
  room: { collection: "/rooms", page: "/host/" },
  game: { collection: "/rooms", page: "/play/" },
  match: { collection: "/matches", page: "/match/" },
  class: { collection: "/classes", page: "/class/" },
};

/** @param {string} collection @returns {string} the first kind that is kept there */
export const kindOf = (collection) => Object.entries(KINDS).find(([, at]) => at.collection === collection)?.[0] ?? "";

/** @param {Pick<Thing, "kind" | "title" | "sample">} thing */
export const nameOf = ({ kind, title, sample }) => title || sample?.slice(0, 6).join(comma()) || named("kind", kind);

const shortDate = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const spellings = /** @type {const} */ (["full", "medium", "short"]).map(
  (dateStyle) => new Intl.DateTimeFormat(locale, { dateStyle }));

/** @param {string} time as the API gives it */
export const dated = (time) => h("time", { datetime: time }, shortDate.format(new Date(time)));

/** @param {string} day as 2031-03-04 @param {Intl.DateTimeFormatOptions} parts */
const writeDay = (day, parts) => new Date(day).toLocaleDateString(locale, { ...parts, day: "numeric", timeZone: "UTC" });

/** @param {string} day as 2031-03-04 */
export const dayName = (day) => writeDay(day, { weekday: "long", month: "long" });

/** @param {string} day as 2031-03-04 */
export const shortDay = (day) => writeDay(day, { month: "short" });

/** @param {Date} date @returns {string} its day in the reader's time zone, as 2031-03-04 */
export function isoDay(date) {
  const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return shifted.toISOString().slice(0, 10);
}

/** @param {Date} date @returns {string} the ways in which someone might search for its day */
export const spellDay = (date) => [isoDay(date), ...spellings.map((format) => format.format(date))].join(" ");
