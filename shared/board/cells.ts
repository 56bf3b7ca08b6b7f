import { countLetters, type TileSet } from '../tiles/tile-set.ts';
import { BLOCKED } from './board-text.ts';

export const MAX_CELL_LETTERS = 3;

/** How a game's boards are written. */
export interface CellRules {
  /** A square of 2 to 7 rows whose cells are one tile or QU, unfolded. Otherwise, any rectangle of folded cells. */
  readonly strict: boolean;
  readonly loneQ: 'Q' | 'QU';
}

export interface Cell {
  /** What the cell adds to a word, in capitals. */
  readonly text: string;
  /** Empty for a blocked cell. */
  readonly tiles: readonly number[];
  readonly letters: number;
  readonly points: number;
}

export type CellFault = 'cellNotALetter' | 'cellNotOneLetter' | 'cellTooLong';
export type CellReader = (text: string) => Cell | CellFault;

const BLOCKED_CELL: Cell = { text: BLOCKED, tiles: [], letters: 0, points: 0 };

const readers = new WeakMap<TileSet, Map<CellRules, CellReader>>();

export function cellReaderFor(tileSet: TileSet, rules: CellRules): CellReader {
  const byRules = readers.get(tileSet) ?? new Map<CellRules, CellReader>();
  let reader = byRules.get(rules);
  if (!reader) {
    reader = withAsciiTable((text) => readCell(text, tileSet, rules));
    readers.set(tileSet, byRules.set(rules, reader));
  }
  return reader;
}

/** Folding a cell costs as much as searching from it, so the commonest cells are looked up. */
function withAsciiTable(read: CellReader): CellReader {
  const table = Array.from({ length: 128 }, (_, code) => read(String.fromCharCode(code)));
  return (text) => (text.length === 1 && text.charCodeAt(0) < table.length ? table[text.charCodeAt(0)] : read(text));
}

function readCell(written: string, tileSet: TileSet, rules: CellRules): Cell | CellFault {
  if (written === BLOCKED) return BLOCKED_CELL;
  const capitals = rules.strict ? tileSet.folding.capitalise(written) : tileSet.folding.fold(written);
  const tiles = (capitals === 'Q' ? tileSet.split(rules.loneQ) : undefined) ?? tileSet.split(capitals);
  if (!tiles?.length) return 'cellNotALetter';

  const text = tileSet.decode(tiles);
  const letters = tiles.reduce((sum, tile) => sum + countLetters(tileSet.letters[tile].text), 0);
  if (tiles.length > 1 && rules.strict && text !== 'QU') return 'cellNotOneLetter';
  if (tiles.length > 1 && letters > MAX_CELL_LETTERS) return 'cellTooLong';
  return { text, tiles, letters, points: tiles.reduce((sum, tile) => sum + tileSet.letters[tile].points, 0) };
}
