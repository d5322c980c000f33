// What the pages use of the API's replies; /api/v1/openapi.json has the rest.
type Letter = string | [string];
type Entry = { word: string; hint?: string };
type Receipt = { id: string; token: string };
type Ticket = { code: string; token: string };
type Fields = Record<string, any>;
type Cell = { row: number; column: number };
type Span = { start: Cell; end: Cell };

interface Board {
  game_state: string;
  turns_left: number;
  letters: Letter[];
  guesses: string[];
  lives: number;
  misses: number;
  missed: string[];
  keys?: { key: string; upper: string; state?: string }[];
  hint?: string;
  spoken: string;
}

interface Side {
  number: number;
  name: string;
  players: { id: number; name: string; away?: boolean }[];
  score: number;
  rank: number;
  streak?: number;
  turn?: boolean;
  progress?: { found: number; of: number; misses: number; done?: boolean; solved?: boolean };
}

interface View {
  code: string;
  version: number;
  title?: string;
  lang?: string;
  right_to_left?: boolean;
  settings: Fields;
  locked?: boolean;
  phase: "lobby" | "waiting" | "playing" | "between" | "over";
  round: number;
  word_number: number;
  time_left_ms?: number;
  you: { id?: number; name?: string; side?: number; host?: boolean };
  actions: string[];
  board?: Board;
  sides: Side[];
  players: number;
  news?: string;
  status: string;
}

interface MatchReport {
  words: { word: string; tried: number; solved: number }[];
  letters: { letter: string; unfound: number; wrong: number }[];
  players: { name: string; team?: string; rank: number; score: number; right: number; wrong: number; marks: number[] }[];
  missed: Entry[];
}

interface WordList {
  title?: string;
  lang?: string;
  entries: Entry[];
}

interface Reading extends WordList {
  columns: string[];
  notices: { text: string; option?: string }[];
}

interface PuzzleView {
  title: string;
  lang: string;
  grid: string[][];
  items: { label: string; found?: Span & { word: string } }[];
  left: number;
  message?: string;
}

/** A part of a page that is built once and then follows the views. */
interface Part {
  el: HTMLElement;
  update(view: View): void;
}
