// The data and functions of playground.Library, which the page and its worker both load as `library`.

type Cell = { x: number; y: number };
type Piece = { text: string; type: string; centre: Cell; cells: Cell[] };
type Board = { text: string; width: number; height: number; stackHeight: number; filled: Cell[] };
type Position = { board: Board; piece: Piece };
type Spin = "none" | "mini" | "full";
type Attempt = { piece: Piece; label: string; result: string; won: boolean; stoppedBy?: Cell };
type Lane = Position & { event: string; spin: Spin; turn?: { start: Piece; attempts: Attempt[] } };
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
) => Int32Array;

/** What can run in the worker. Its last argument, a progress listener, is added there. */
type Questions = {
  play(system: string, spinRule: string, board: string, piece: string, keys: string[]): Lane;
  placements(system: string, spinRule: string, board: string, piece: string, fromSpawn: boolean): Placement[];
  compare(reference: string, candidate: string, byCells: boolean, spinRule: string): Findings;
};

/** The text of the user's own systems, under the names that the page gives them. */
type OwnSystems = { "your kick file"?: string; "your function"?: string };
type Question = { id: number; own: OwnSystems; method: keyof Questions; args: unknown[] };
type Reply = { id: number; progress?: number; result?: unknown; error?: string };

declare const library: Questions & {
  catalogue(): { systems: string[]; spinRules: string[]; types: string[]; kickFile: string; function: string };
  defineKickFile(name: string, text: string): void;
  defineFunction(name: string, rotate: Rotate): void;
  position(board: string, piece: string): Position;
  nearPosition(board: string, piece: string): Position;
  paste(text: string, page: number, piece: string): { position: Position; pages: number; comment: string };
  paint(board: string, x: number, y: number, filled: boolean): string;
  fumen(board: string, piece: string): string;
};
