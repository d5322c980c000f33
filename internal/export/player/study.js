// One pupil's progress with one list: what is done, and what comes back when.

/** @typedef {import("./device.js").Keeper} Keeper */
/** @typedef {Schemas["ActivityProgress"]} Progress */

export const [NOT_DONE, DONE, MISSED] = ["0", "1", "2"];
/** @type {Activity[]} in the order of a result code */
export const ACTIVITIES = ["cards", "hangman", "wordsearch", "spelling"];

/** @returns {number} the days since 1 January 1970, where the device is */
const today = () => Math.floor((Date.now() - 60_000 * new Date().getTimezoneOffset()) / 86_400_000);

/** @param {string} digits @param {number} place @param {string | number} digit */
const withDigit = (digits, place, digit) => digits.slice(0, place) + digit + digits.slice(place + 1);

/** @param {number} size @param {number} run @returns {Saved} */
function fresh(size, run) {
  const none = NOT_DONE.repeat(size);
  const marks = { cards: none, hangman: none, wordsearch: none, spelling: none };
  const [id] = crypto.getRandomValues(new Uint16Array(1));
  return { format: 1, run, id, began: today(), marks, boxes: none, due: Array(size).fill(0), round: 0 };
}

export class Study {
  /** Whether the last change was kept. */
  isKept = true;
  onRecord = () => {};

  /** @param {Tables} tables @param {Keeper} keeper */
  constructor(tables, keeper) {
    this.tables = tables;
    this.keeper = keeper;
    this.words = new Map(tables.words.map((word) => [word.place, word]));
    this.saved = this.#read() ?? fresh(tables.size, 0);
    const { sitting } = this.saved;
    // Another export of the same list may have had other words or activities.
    const fits = sitting && tables.activities.includes(sitting.activity) && sitting.queue.every((place) => this.words.has(place));
    if (!fits) this.saved.sitting = undefined;
    this.save();
  }

  #read() {
    const saved = this.keeper.read();
    return saved?.format === 1 && saved.due?.length === this.tables.size ? saved : undefined;
  }

  /** @returns {boolean} false if another tab has started again, so that this one must not write. It then starts over too. */
  #takeOtherTabs() {
    const [own, other] = [this.saved, this.#read()];
    if (other && other.run > own.run) {
      location.reload();
      return false;
    }
    for (const activity of other?.run === own.run ? ACTIVITIES : []) {
      [...own.marks[activity]].forEach((mark, place) => {
        if (mark !== NOT_DONE || !other || other.marks[activity][place] === NOT_DONE) return;
        own.marks[activity] = withDigit(own.marks[activity], place, other.marks[activity][place]);
        own.due[place] ||= other.due[place];
      });
    }
    return true;
  }

  /** Keeps the progress, with whatever another tab has done meanwhile. */
  save() {
    if (this.#takeOtherTabs()) this.isKept = this.keeper.write(this.saved);
  }

  restart() {
    this.saved = { ...fresh(this.tables.size, (this.#read() ?? this.saved).run + 1), round: this.saved.round };
    this.save();
  }

  /** @param {number} place */
  word(place) {
    return /** @type {WorkedWord} */ (this.words.get(place));
  }

  /** @param {Activity} activity @param {number} place */
  isDone(activity, place) {
    return this.saved.marks[activity][place] !== NOT_DONE;
  }

  /** @param {Activity} activity @returns {number[]} the places of its words, in the list's order */
  placesOf(activity) {
    const words = activity === "wordsearch" ? this.tables.grids.flatMap((grid) => grid.words) : this.tables.words;
    return words.map(({ place }) => place);
  }

  /** @returns {Progress[]} */
  progress() {
    return this.tables.activities.map((activity) => {
      const places = this.placesOf(activity);
      return { activity, done: places.filter((place) => this.isDone(activity, place)).length, of: places.length };
    });
  }

  /** @returns {Activity | undefined} the one that says most about knowing a word */
  get judged() {
    return /** @type {Activity[]} */ (["spelling", "hangman"]).find((activity) => this.tables.activities.includes(activity));
  }

  /** @returns {import("./device.js").Standing} the score is of first tries, or else of what is done */
  standing() {
    const counted = this.judged ? [this.judged] : this.tables.activities;
    const marks = counted.flatMap((activity) => this.placesOf(activity).map((place) => this.saved.marks[activity][place]));
    const score = Math.round((100 * marks.filter((mark) => mark === DONE).length) / marks.length);
    const isComplete = this.progress().every(({ done, of }) => done === of);
    return marks.every((mark) => mark === NOT_DONE) ? { isComplete } : { score, isComplete };
  }

  /** @returns {number} today, as the saved days are counted */
  #day() {
    return Math.max(0, today() - this.saved.began) + 1;
  }

  /** @returns {number[]} the places of the words that have come back */
  due() {
    return [...this.words.keys()].filter((place) => this.saved.due[place] > 0 && this.saved.due[place] <= this.#day());
  }

  /** @param {import("./device.js").Result} result */
  record(result) {
    const { activity, missed, word: { place } } = result;
    const { saved } = this;
    this.#takeOtherTabs(); // which may have had the first try
    const isFirst = !this.isDone(activity, place);
    if (isFirst) saved.marks[activity] = withDigit(saved.marks[activity], place, missed ? MISSED : DONE);
    if (missed) {
      saved.due[place] = this.#day();
      saved.boxes = withDigit(saved.boxes, place, 0);
    } else if (activity === this.judged && this.due().includes(place)) {
      const box = Number(saved.boxes[place]);
      saved.due[place] = box < this.tables.gaps.length ? this.#day() + this.tables.gaps[box] : 0;
      saved.boxes = withDigit(saved.boxes, place, box + 1);
    }
    this.save();
    if (isFirst || activity === "hangman" || activity === "spelling") this.keeper.report?.(result, this.standing());
    this.onRecord();
  }
}
