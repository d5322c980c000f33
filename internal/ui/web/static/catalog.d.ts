// The server makes catalog.js; see catalog.go.
declare const catalog: {
  Texts: Record<string, string>;
  Lists: { Name: string; Title: string; Lang: string; Words: number }[];
  Presets: { Name: string; MinSides: number; MaxSides: number; SideSize: number; OwnBoards: boolean }[];
  Bots: string[];
  Themes: string[];
  Shapes: string[];
  Languages: string[];
  MaxLives: number;
};
export default catalog;
