import { MAX_BOARD_CHARACTERS, parseBoard } from '../../board/board.ts';
import { type CellTexts, joinBoard, splitBoard } from '../../board/board-text.ts';
import { DawgleError } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import { RULES, type RulesId } from './rules.ts';

/** A likely correction. It is only ever offered: the user decides. */
export interface Repair {
  readonly kind: 'splitIntoSquare' | 'joinQu' | 'loneQToQu' | 'useFreeRules';
  readonly board: string;
  readonly rules: RulesId;
}

export function isValidBoard(board: string, tileSet: TileSet, rules: RulesId): boolean {
  try {
    parseBoard(board, tileSet, RULES[rules]);
    return true;
  } catch (error) {
    if (error instanceof DawgleError) return false;
    throw error;
  }
}

/** Every repair that is returned gives a valid board. */
export function suggestRepairs(board: string, tileSet: TileSet, rules: RulesId): Repair[] {
  if (board.length > MAX_BOARD_CHARACTERS) return [];
  const rows = splitBoard(board);
  const isValid = isValidBoard(board, tileSet, rules);
  const repairs: Repair[] = [];
  function offer(kind: Repair['kind'], repaired: CellTexts | undefined): void {
    if (repaired && joinBoard(repaired) !== joinBoard(rows)) repairs.push({ kind, board: joinBoard(repaired), rules });
  }

  if (rows.length === 1) offer('splitIntoSquare', splitIntoSquare(rows[0]));
  if (!isValid) offer('joinQu', rows.map(joinQu));
  if (RULES[rules].loneQ === 'Q') {
    offer(
      'loneQToQu',
      rows.map((cells) => cells.map((cell) => (/^q$/i.test(cell) ? 'QU' : cell))),
    );
  }
  if (!isValid && RULES[rules].strict) repairs.push({ kind: 'useFreeRules', board, rules: 'free' });
  return repairs.filter((repair) => isValidBoard(repair.board, tileSet, repair.rules));
}

function asSquare(cells: readonly string[]): CellTexts | undefined {
  const side = Math.sqrt(cells.length);
  if (!Number.isInteger(side) || side < 2) return undefined;
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}

/** Also serves rows written on one line, as in "RATS EINO TLDE SAMP" or "RATS/EINO/TLDE/SAMP". */
function splitIntoSquare(cells: readonly string[]): CellTexts | undefined {
  const [letters = []] = splitBoard(cells.join('').replace(/[/,;|]/g, ''));
  const areSingleCells = cells.every((cell) => cell.length === 1 || /^qu$/i.test(cell));
  return (areSingleCells ? asSquare(cells) : undefined) ?? asSquare(letters) ?? asSquare(joinQu(letters));
}

function joinQu(cells: readonly string[]): string[] {
  return cells
    .join(' ')
    .replace(/(?<=^| )q u(?= |$)/gi, 'QU')
    .split(' ');
}
