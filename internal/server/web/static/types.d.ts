// The types that every script may use. Those of the API come from api.d.ts, which scripts/api-types makes.

/**
 * A reply as the pages read it. The OpenAPI document lets any list be null, though the server sends an empty one.
 * It also allows fields that it does not name, which would let a misspelt one pass the type checker.
 */
type Exact<T> = T extends (infer Item)[]
  ? Exact<Item>[]
  : T extends object
    ? { [Key in keyof T as string extends Key ? never : Key]: Exact<T[Key]> }
    : Exclude<T, null>;

type Schemas = Exact<import("./api.js").components["schemas"]>;

type Board = Schemas["Board"];
type Cell = Schemas["Cell"];
type Entry = Schemas["Entry"];
type Letter = Board["letters"][number];
type MatchReport = Schemas["Report"];
type PuzzleView = Schemas["PuzzleView"];
type Reading = Schemas["Reading"];
type Receipt = Schemas["Receipt"];
type Side = Schemas["Side"];
type Span = Schemas["Selection"];
type Thing = Schemas["Thing"];
type Ticket = Pick<Schemas["Ticket"], "code" | "token">;
type View = Schemas["View"];
type WordList = Schemas["List"];

/** The values of a form, or the attributes of an element. */
type Fields = Record<string, any>;

/** A part of a page that is built once and then follows the views. */
interface Part {
  el: HTMLElement;
  update(view: View): void;
}
