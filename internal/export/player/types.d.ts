// What package homework works out. Its Go types say what each field means.

type Activity = Schemas["ActivityProgress"]["activity"];

interface WorkedWord extends Entry {
  place: number;
  clue?: string;
  letters: string[];
  keys: string[];
  capitals?: boolean;
  answers: string[][];
  forms: { text: string; in_capitals?: string }[];
  say: string;
  say_as?: string;
}

interface WorkedGrid {
  letters: string[][];
  words: (Span & { word: string; place: number })[];
}

interface Tables {
  tag: number;
  size: number;
  reports?: boolean;
  occasion?: string;
  title?: string;
  lang: string;
  right_to_left?: boolean;
  activities: Activity[];
  hints: "shown" | "request" | "off";
  in_order?: boolean;
  words: WorkedWord[];
  grids: WorkedGrid[];
  keys: NonNullable<Board["keys"]>;
  typing: { keys: Record<string, string[] | undefined>; joined: string[]; linkers: string; dotless?: boolean };
  spelling: {
    marks: Record<string, string>;
    letters: Record<string, string>;
    dropped: string;
    punctuation: string;
    unspaced?: boolean;
    capitals: Record<string, string>;
    costs: Record<string, number>;
  };
  spelling_keys?: string[];
  max_answer: number;
  sitting: number;
  repeats: number;
  gaps: number[];
}

/** What a page is told of itself. */
interface Setting {
  title: string;
  locale: string;
  texts: Record<string, Partial<Record<Intl.LDMLPluralRule, string>>>;
  figure: string;
  list?: string;
  shelf?: { file: string; name: string; title: string; lang: string }[];
  scorm?: boolean;
  site?: boolean;
}

/** What has been done with the word in hand. Its JSON is stored, as part of Saved. */
interface Turn {
  /** The keys and the wrong whole words that counted. A "?" is a letter that cost a life. */
  moves: string[];
  hinted?: boolean;
  /** A whole word that won, or an answer in spelling. */
  answer?: string;
  resigned?: boolean;
}

/** A pupil's progress with one list. Its JSON is a stored format. */
interface Saved {
  format: 1;
  /** Counts the fresh starts. Began is the day of the last, from 1 January 1970. */
  run: number;
  /** Is drawn at each fresh start, for the result codes. */
  id: number;
  began: number;
  name?: string;
  /** A digit for each word by its place: 0 not done, 1 done, 2 missed at the first try. */
  marks: Record<Activity, string>;
  /** For each word, how many gaps it has been given, and how many days after began it comes back, plus one. 0 is never. */
  boxes: string;
  due: number[];
  /** Counts the words that were dealt. */
  round: number;
  /** The queue has the place of each word that is still to come, from the one in hand. Played has those before. */
  sitting?: { activity: Activity; again?: boolean; queue: number[]; played: number[]; won: number; streak: number; turn: Turn };
}
