// What a kind of puzzle provides. Sessions, workers, filters, ticks and export know no more of a puzzle than this.
import type { CellTexts } from '../board/board-text.ts';
import type { Dictionary } from '../dawg/dictionary.ts';
import type { SliceOptions } from '../slices.ts';
import type { TileSet } from '../tiles/tile-set.ts';

/** A puzzle is a flat record of plain data, so that it can be stored, sent and compared. */
export interface AnyPuzzle {
  readonly kind: string;
  readonly board: string;
}

/** A puzzle as far as it is known, as when a page shows a board but not its rules. */
export type SketchOf<P extends AnyPuzzle> = Pick<P, 'kind' | 'board'> & Partial<P>;

/** A word or a play. */
export interface Answer {
  /** Unique in its puzzle, and the same each time that the puzzle is solved. */
  readonly id: string;
  readonly text: string;
  /** In the order in which they are read, each as `row * columns + column`. */
  readonly cells: readonly number[];
  readonly score?: number;
  readonly letters: number;
  /** Its tiles as character codes, which sort in the tile set's order. */
  readonly tiles: string;
}

export interface Solved {
  readonly answers: readonly Answer[];
  /** False if the step limit ended the search, so that answers may be missing. */
  readonly complete: boolean;
  readonly steps: number;
}

export interface SolveTerms extends SliceOptions {
  /** The user's own words, which count as if the dictionary had them. */
  readonly added: readonly string[];
  /** Lifts the step limit. */
  readonly toTheEnd: boolean;
}

export interface CellFilter {
  readonly cell: number;
  readonly mode: 'starts' | 'through';
}

/** Answers questions about cells, where an answer can be made in more ways than the one that it lists. */
export interface Tracer {
  /** The answer by a way that passes the filter, if it has one. */
  by(answer: Answer, filter: CellFilter): Answer | undefined;
  /** Every cell that it can start at. */
  startsOf(answer: Answer): readonly number[];
}

export type Order = (answers: readonly Answer[]) => Answer[];

/** A likely correction. It is only ever offered: the user decides. */
export interface RepairOf<P extends AnyPuzzle> {
  readonly name: 'splitIntoSquare' | 'joinQu' | 'loneQToQu' | 'useFreeRules';
  readonly change: Partial<P>;
}

/** What had to be changed, unasked, for a board that was read to be solved at all. */
export type Adjustment = 'freeRules';

export interface Kind<P extends AnyPuzzle> {
  /** Fills in the defaults. */
  complete(sketch: SketchOf<P>): P;
  /** Like `complete`, for a board that was read, where nobody is there to repair it. */
  fit(sketch: SketchOf<P>, tileSet: TileSet): { puzzle: P; adjustment?: Adjustment };
  /** A user's change, with whatever else it resets. */
  implied(change: Partial<P>): Partial<P>;
  /** The valid fields of a record that are choices, which a site remembers, and not parts of one board. */
  choicesIn(record: object): Partial<P>;
  /** Puzzles with the same key have the same answers by the same ids, and so share their ticks. */
  keyOf(puzzle: P): string;

  /** Throws a `DawgleError` that names the fault, if there is one. */
  check(puzzle: P, tileSet: TileSet): void;
  repairsFor(puzzle: P, tileSet: TileSet): RepairOf<P>[];
  /** The cells to draw, whenever they make a rectangle. */
  gridOf(puzzle: P, tileSet: TileSet): CellTexts | undefined;

  /** It should import its search only when called, so that nothing but a worker that needs it pays for it. */
  solve(dictionary: Dictionary, puzzle: P, terms: SolveTerms): Promise<Solved>;
  /** By name, the orders that suit the puzzle, the default first. */
  ordersFor(puzzle: P): Partial<Record<OrderName, Order>>;
  tracerFor(puzzle: P, tileSet: TileSet): Tracer;
}

export const ORDER_NAMES = ['length', 'score', 'alphabet'] as const;
export type OrderName = (typeof ORDER_NAMES)[number];
