// The server makes catalog.js; see catalog.go.
declare const catalog: {
  /** The language of the texts, and so of the page. */
  locale: string;
  /** The languages that the page's menu offers. */
  locales: string[];
  /** The templates of each text, by plural category. */
  texts: Record<string, Partial<Record<Intl.LDMLPluralRule, string>> | undefined>;
  lists: { name: string; title: string; lang: string }[];
  /** The languages that have a daily word. */
  daily: string[];
  presets: { name: string; alone: boolean; one_board: boolean; max_teams: number }[];
  bots: string[];
  /** The default is the first. */
  themes: string[];
  shapes: string[];
  levels: string[];
  /** The languages that words may be in. */
  languages: string[];
  encodings: string[];
  /** The languages whose schools count letters in their own way. */
  native_languages: string[];
  max_lives: number;
};
export default catalog;
