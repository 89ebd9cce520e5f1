// The data and functions of playground.Library, which the page and its worker both load as `library`.

type Cell = { x: number; y: number };
type Piece = { text: string; type: string; centre: Cell; cells: Cell[] };
type Board = { text: string; width: number; height: number; stackHeight: number; filled: Cell[] };
type Position = { board: Board; piece: Piece };
type Spin = "none" | "mini" | "full";
type Attempt = { piece: Piece; label: string; result: string; won: boolean; stoppedBy?: Cell };
type Lane = Position & { event: string; failed: boolean; spin: Spin; turn?: { start: Piece; attempts: Attempt[] } };
type Placement = { start: string; piece: Piece; spin: Spin; keys: string[] };
type Verdict = "proved" | "unrefuted" | "refuted";
type Counterexample = { board: string; piece: string; turn: string; summary: string; lanes: Lane[] };
type Findings = {
  verdict: Verdict;
  summary: string;
  causes: string[];
  transitions: { name: string; verdict: Verdict; counterexample?: Counterexample }[];
  lists: { label: string; reference: string[]; candidate: string[] }[];
};
type Entry = { number: number; line: number; start?: number; end?: number };
/** A part of a report: a section with its body, some pictures, or some lines. */
type Block = {
  heading?: string;
  body?: Block[];
  entry?: Entry;
  pictures?: { label: string; board: Board; start: Piece; piece: Piece }[];
  lines?: string[];
  isBad?: boolean;
};
type Mistake = { system: string; kickFile: string; board: string; piece: string; turn: string };
type Answer = { end: Int32Array; fault: string; isEndless?: boolean };
type Fits = (state: number, x: number, y: number) => boolean;
type IsSolid = (x: number, y: number) => boolean;
type Rotate = (
  type: string,
  state: number,
  x: number,
  y: number,
  direction: number,
  fits: Fits,
  isSolid: IsSolid,
) => Answer;

/** What can run in the worker. Its last argument, a progress listener, is added there. */
type Questions = {
  play(system: string, spinRule: string, board: string, piece: string, keys: string[]): Lane;
  placements(system: string, spinRule: string, board: string, piece: string, fromSpawn: boolean): Placement[];
  compare(reference: string, candidate: string, byCells: boolean, spinRule: string): Findings;
  checkTables(text: string, system: string): { isRight: boolean; report: Block[]; system: string; axes: string };
  mistake(text: string, system: string, number: number): Mistake;
};

/** The text of the user's own systems, under the names that the page gives them. */
type OwnSystems = Record<string, string>;
/**
 * What a position is about, and the keys that show it. A scene has a tale for each key. The story of a counterexample
 * holds only as long as its basis does.
 */
type Story = { title: string; sentence: string; keys: string[]; tales?: string[]; basis?: string };
type Question = { id: number; own: OwnSystems; method: keyof Questions; args: unknown[] };
type Reply = { id: number; progress?: number; result?: unknown; error?: string };

declare const library: Questions & {
  catalogue(): Record<"systems" | "spinRules" | "types" | "tables" | "languages", string[]> &
    Record<"kickFile" | "function", string>;
  systemId(name: string): string;
  tableExample(): string;
  exported(system: string, language: string, yDown: boolean): string;
  comment(text: string, page: string): string;
  defineKickFile(name: string, text: string): void;
  defineFunction(name: string, rotate: Rotate): void;
  position(board: string, piece: string): Position;
  nearPosition(board: string, piece: string): Position;
  paste(text: string, page: string, piece: string): { position: Position; pages: number; comment: string };
  paint(board: string, x: number, y: number, filled: boolean): string;
  fumen(board: string, piece: string): string;
};
