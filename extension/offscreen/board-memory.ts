import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import { type CellTexts, joinBoard, splitBoard } from '../../shared/board/board-text.ts';
import type { SessionEvent } from '../messaging/session.ts';
import { keepRecent } from './keep-recent.ts';

export interface Marks {
  readonly ticks: Set<string>;
  /** By word, how many of its cells a hint has shown. */
  readonly reveals: Map<string, number>;
}

const MAX_BOARDS = 200;

/** What the player has done with recent boards, in any view. It lasts for the browser session. */
export class BoardMemory {
  readonly #marks = new Map<string, Marks>();
  readonly #corrections = new Map<string, string>();
  readonly #settled = new Map<string, number[]>();

  marksOn(board: string): Marks {
    const key = boardKey(board);
    const marks = this.#marks.get(key) ?? { ticks: new Set(), reveals: new Map() };
    keepRecent(this.#marks, key, marks, MAX_BOARDS);
    return marks;
  }

  /** Returns whether the event is one that marks a word. */
  mark(board: string, word: string, event: SessionEvent['type']): boolean {
    if (event !== 'reveal' && event !== 'toggleTick' && event !== 'tickAndAdvance') return false;
    const { ticks, reveals } = this.marksOn(board);
    if (event === 'reveal') reveals.set(word, (reveals.get(word) ?? 0) + 1);
    else if (event === 'tickAndAdvance' || !ticks.delete(word)) ticks.add(word);
    return true;
  }

  correctionOf(read: string): string | undefined {
    return this.#corrections.get(read);
  }

  /** The doubtful cells of a board from an image that the user has answered for. */
  settledOn(read: string): readonly number[] {
    return this.#settled.get(read) ?? [];
  }

  settle(read: string, cells: number[]): void {
    keepRecent(this.#settled, read, [...this.settledOn(read), ...cells], MAX_BOARDS);
  }

  /** A board of another shape is not kept, since its paths would not fit the page's tiles. */
  correct(read: string, corrected: string): void {
    const shapeOf = (board: string) => `${splitBoard(board).map((row) => row.length)}`;
    if (shapeOf(read) === shapeOf(corrected)) keepRecent(this.#corrections, read, corrected, MAX_BOARDS);
  }
}

/** The same for a board however it is turned or mirrored. */
export function boardKey(board: string): string {
  let rows: CellTexts = splitBoard(board.slice(0, MAX_BOARD_CHARACTERS).toUpperCase());
  const views: string[] = [];
  for (let turn = 0; turn < 4; turn++) {
    const flipped = rows.toReversed();
    views.push(joinBoard(rows), joinBoard(flipped));
    rows = (flipped[0] ?? []).map((_, column) => flipped.map((row) => row[column]));
  }
  return views.sort()[0];
}
