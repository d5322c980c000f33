// The server makes catalog.js; see catalog.go.
declare const catalog: {
  texts: Record<string, string>;
  lists: { name: string; title: string; lang: string }[];
  presets: { name: string; alone: boolean; one_board: boolean; max_teams: number }[];
  bots: string[];
  /** The default is the first. */
  themes: string[];
  shapes: string[];
  levels: string[];
  languages: string[];
  max_lives: number;
};
export default catalog;
