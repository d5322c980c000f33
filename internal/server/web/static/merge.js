// Merges two people's edits of a list. The server gives words no ids, so the page does, and matches them by spelling.

/** @typedef {{id: string, word: string, hint: string, reading?: string, picture?: string, sound?: string}} Row */
/** @typedef {Omit<WordList, "entries"> & {entries: Row[]}} Version a list whose words have ids */
/**
 * Two edits that could not both stand as they were made.
 * @typedef {object} Clash
 * @property {"word" | "hint" | "reading" | "picture" | "sound" | "removed" | "title" | "setting"} kind
 * @property {string} [word]
 * @property {string} [other]
 */

const SETTINGS = /** @type {const} */ (["lang", "theme", "lives", "hints", "native_letters"]);
/** What stands between two texts that were typed for one field. */
const BOTH = " / ";

const idPrefix = Math.random().toString(36).slice(2, 8);
let idCount = 0;

/** @param {Entry} entry @returns {Row} */
export const newRow = (entry) => withExtras({ id: `${idPrefix}${idCount++}`, word: entry.word, hint: entry.hint ?? "" }, (name) => entry[name]);

/** What a row has only if it is not empty. */
const EXTRAS = /** @type {const} */ (["reading", "picture", "sound"]);

/**
 * @template {Entry} T
 * @param {T} row
 * @param {(name: (typeof EXTRAS)[number]) => string | undefined} valueOf
 * @returns {T}
 */
const withExtras = (row, valueOf) => ({ ...row, ...Object.fromEntries(EXTRAS.map((name) => [name, valueOf(name)]).filter(([, value]) => value)) });

/** @param {string} [text] @returns {string} the text as the server keeps it */
export const tidy = (text = "") => text.trim().replace(/\s+/g, " ");

/** @param {Entry} entry @returns {string} what two entries share if the server takes one for a repeat */
const spelling = (entry) => tidy(entry.word).toLowerCase();

/** @param {Row[]} rows */
const byId = (rows) => new Map(rows.map((row) => [row.id, row]));

/** @param {Row} a @param {Row} b */
const sameRow = (a, b) => tidy(a.word) === tidy(b.word) && tidy(a.hint) === tidy(b.hint) && EXTRAS.every((name) => tidy(a[name]) === tidy(b[name]));

/**
 * Returns a list as the server will keep it: with tidy spaces, and without blank or repeated words.
 * @param {Version} list
 * @returns {Version}
 */
export function asSaved(list) {
  const seen = new Set([""]);
  const entries = [];
  for (const row of list.entries) {
    const saved = withExtras({ id: row.id, word: tidy(row.word), hint: tidy(row.hint) }, (name) => tidy(row[name]));
    if (!seen.has(spelling(row))) entries.push(saved);
    seen.add(spelling(row));
  }
  return { ...list, title: tidy(list.title), entries };
}

/** @param {Version} list @returns {WordList} as the API takes it */
export function withoutIds({ title, lang, theme, lives, hints, native_letters, entries }) {
  const plain = entries.map((row) => withExtras({ word: row.word, hint: row.hint || undefined }, (name) => row[name]));
  return { title: title || undefined, lang, theme, lives, hints, native_letters, entries: plain };
}

/** @param {Version} a @param {Version} b @returns {boolean} whether saving either would give the same list */
export const sameList = (a, b) => JSON.stringify(withoutIds(asSaved(a))) === JSON.stringify(withoutIds(asSaved(b)));

/** @param {Row} before @param {Row} after @returns {boolean} whether it looks like one word, spelt anew */
function isRespelling(before, after) {
  if (before.hint || after.hint) return before.hint === after.hint;
  const [a, b] = [[...spelling(before)], [...spelling(after)]];
  const sameFromStart = a.filter((letter, i) => letter === b[i]).length;
  const sameFromEnd = a.filter((letter, i) => letter === b[i + b.length - a.length]).length;
  return 2 * Math.max(sameFromStart, sameFromEnd) >= Math.max(a.length, b.length);
}

/**
 * Returns the rows that another list lacks, each by its place: so many rows after one that both lists have.
 * @param {Row[]} rows
 * @param {Map<string, Row>} others
 */
function strangers(rows, others) {
  /** @type {Map<string, Row>} */
  const places = new Map();
  let [after, distance] = ["", 0];
  for (const row of rows) {
    if (others.has(row.id)) [after, distance] = [row.id, 0];
    else places.set(`${after}+${distance++}`, row);
  }
  return places;
}

/**
 * Gives a list's words the ids that they have in an earlier version, and new ids to the rest.
 * @param {WordList} list
 * @param {Row[]} [earlier]
 * @returns {Version}
 */
export function identify(list, earlier = []) {
  const ids = new Map([...earlier].reverse().map((row) => [spelling(row), row.id]));
  const entries = list.entries.map(newRow);
  for (const row of entries) {
    row.id = ids.get(spelling(row)) ?? row.id;
    ids.delete(spelling(row));
  }
  const gone = strangers(earlier, byId(entries));
  for (const [place, row] of strangers(entries, byId(earlier))) {
    const before = gone.get(place);
    if (before && isRespelling(before, row)) row.id = before.id;
  }
  return { ...list, entries };
}

/**
 * Moves a base on by those changes of a save that are seen to have arrived. It is for a save that got
 * no reply: its changes would otherwise pass for someone else's, and be kept beside what was typed since.
 * @param {Version} base
 * @param {Version} sent
 * @param {WordList} theirs
 * @returns {Version}
 */
export function advance(base, sent, theirs) {
  const arrived = new Map(theirs.entries.map((entry) => [spelling(entry), entry]));
  const sentRows = byId(sent.entries);
  const rows = byId(base.entries.filter((row) => sentRows.has(row.id) || arrived.has(spelling(row))));
  for (const row of sent.entries) {
    const seen = arrived.get(spelling(row));
    if (!seen) continue;
    const before = rows.get(row.id) ?? { id: row.id, word: row.word, hint: "" };
    const word = seen.word === row.word ? row.word : before.word;
    const hint = tidy(seen.hint) === row.hint ? row.hint : before.hint;
    rows.set(row.id, withExtras({ id: row.id, word, hint }, (name) => (tidy(seen[name]) === tidy(row[name]) ? row : before)[name]));
  }
  const names = /** @type {const} */ (["title", ...SETTINGS]);
  const settled = names.filter((name) => (sent[name] ?? "") === (theirs[name] ?? ""));
  return { ...base, ...Object.fromEntries(settled.map((name) => [name, sent[name]])), entries: [...rows.values()] };
}

/**
 * Merges a hint or a title. If both people changed it, what they typed follows what was typed here.
 * @param {string} [base]
 * @param {string} [mine]
 * @param {string} [theirs]
 */
function mergeText(base = "", mine = "", theirs = "") {
  if (tidy(theirs) === tidy(base) || tidy(theirs) === tidy(mine)) return { text: mine, both: false };
  if (tidy(mine) === tidy(base) || !tidy(mine)) return { text: theirs, both: false };
  const known = [...tidy(base).split(BOTH), ...tidy(mine).split(BOTH)];
  const added = theirs.split(BOTH).filter((part) => part && !known.includes(part));
  return { text: [mine, ...added].join(BOTH), both: added.length > 0 };
}

/**
 * Returns what becomes of one word: no row, one, or two if it was spelt anew in two ways.
 * @param {Row | undefined} base
 * @param {Row | undefined} mine
 * @param {Row | undefined} theirs
 * @param {Clash[]} clashes is added to
 * @returns {Row[]}
 */
function mergeRow(base, mine, theirs, clashes) {
  if (!mine || !theirs) {
    const only = mine ?? theirs;
    if (!only || (base && sameRow(base, only))) return [];
    if (base && tidy(only.word)) clashes.push({ kind: "removed", word: only.word });
    return [only];
  }
  const iRespelt = tidy(mine.word) !== base?.word;
  const theyRespelt = base !== undefined && theirs.word !== base.word;
  if (iRespelt && theyRespelt && spelling(mine) !== spelling(theirs)) {
    if (tidy(mine.word)) clashes.push({ kind: "word", word: mine.word, other: theirs.word });
    return [mine, newRow(theirs)];
  }
  const word = iRespelt || !theyRespelt ? mine.word : theirs.word;
  const hint = mergeText(base?.hint, mine.hint, theirs.hint);
  const reading = mergeText(base?.reading, mine.reading, theirs.reading);
  if (hint.both) clashes.push({ kind: "hint", word });
  if (reading.both) clashes.push({ kind: "reading", word });
  /** @param {"picture" | "sound"} kind a word has one of each, so of two new ones mine stays */
  function mergeOne(kind) {
    const merged = mergeText(base?.[kind], mine?.[kind], theirs?.[kind]);
    if (merged.both) clashes.push({ kind, word });
    return merged.both ? mine?.[kind] : merged.text;
  }
  const extras = { reading: reading.text, picture: mergeOne("picture"), sound: mergeOne("sound") };
  return [withExtras({ id: mine.id, word, hint: hint.text }, (name) => extras[name])];
}

/**
 * Returns the ids of both lists in the first one's order. One that only the second has stays behind its neighbour.
 * @param {Row[]} leading
 * @param {Row[]} following
 */
function interleave(leading, following) {
  const led = byId(leading);
  /** @type {Map<string, string[]>} */
  const behind = new Map();
  /** @type {string[]} */
  const first = [];
  let run = first;
  for (const { id } of following) {
    if (led.has(id)) {
      run = [];
      behind.set(id, run);
    } else {
      run.push(id);
    }
  }
  return [...first, ...leading.flatMap(({ id }) => [id, ...(behind.get(id) ?? [])])];
}

/** @param {Row[]} base @param {Row[]} rows @returns {boolean} whether the words that both have are in another order */
function isReordered(base, rows) {
  /** @param {Row[]} some @param {Map<string, Row>} others */
  const shared = (some, others) => some.map((row) => row.id).filter((id) => others.has(id)).join();
  return shared(base, byId(rows)) !== shared(rows, byId(base));
}

/**
 * Makes one row of a word that both people brought in, since the server would drop the second with its hint.
 * @param {Row[]} rows
 * @param {Row[]} mine a repeat among these is left alone: it may be the start of a longer word
 * @param {Clash[]} clashes is added to
 */
function joinRepeats(rows, mine, clashes) {
  const typed = new Map(mine.map((row) => [row.id, spelling(row)]));
  /** @param {Row} row */
  const isMine = (row) => typed.get(row.id) === spelling(row);
  const joined = rows.map((row) => ({ ...row }));
  const keepers = new Map(joined.filter(isMine).reverse().map((row) => [spelling(row), row]));
  return joined.filter((row) => {
    const keeper = keepers.get(spelling(row));
    if (!keeper || isMine(row)) return true;
    const hint = mergeText("", keeper.hint, row.hint);
    if (hint.both) clashes.push({ kind: "hint", word: keeper.word });
    keeper.hint = hint.text;
    Object.assign(keeper, withExtras(keeper, (name) => keeper[name] || row[name]));
    return false;
  });
}

/**
 * Merges what two people made of one list. Nothing that either typed is lost, and the rows of mine keep their ids.
 * @param {Version} base
 * @param {Version} mine
 * @param {WordList} saved what the others made of it
 * @returns {{list: Version, theirs: Version, clashes: Clash[]}} theirs is the base for the next merge
 */
export function merge(base, mine, saved) {
  const theirs = identify(saved, base.entries);
  const [baseRows, myRows, theirRows] = [base, mine, theirs].map((version) => byId(version.entries));
  /** @type {Clash[]} */
  const clashes = [];
  const myOrderLeads = isReordered(base.entries, mine.entries);
  const order = myOrderLeads ? interleave(mine.entries, theirs.entries) : interleave(theirs.entries, mine.entries);
  const rows = order.flatMap((id) => mergeRow(baseRows.get(id), myRows.get(id), theirRows.get(id), clashes));

  const title = mergeText(base.title, mine.title, theirs.title);
  if (title.both) clashes.push({ kind: "title" });
  const settings = SETTINGS.map((name) => [name, mine[name] === base[name] ? theirs[name] : mine[name]]);
  // The server fills in a language that was left open, which is nobody's choice.
  const contested = SETTINGS.filter((name) => name !== "lang" || base.lang);
  if (contested.some((name) => new Set([base[name], mine[name], theirs[name]]).size === 3)) {
    clashes.push({ kind: "setting" });
  }

  const entries = joinRepeats(rows, mine.entries, clashes);
  const list = { ...Object.fromEntries(settings), title: title.text, entries };
  return { list, theirs: identify(saved, entries), clashes };
}
