import { withSpacesAsHoles } from '../../board/ambiguities.ts';
import { MAX_BOARD_CHARACTERS, parseBoard } from '../../board/board.ts';
import { type CellTexts, joinBoard, linesOf, splitBoard, splitStrictly } from '../../board/board-text.ts';
import { lettersIn } from '../../board/marks.ts';
import { DawgleError } from '../../errors.ts';
import type { TileSet } from '../../tiles/tile-set.ts';
import type { RepairName } from '../kind.ts';
import { RULES, type RulesId } from './rules.ts';

/** A likely correction. It is only ever offered: the user decides. */
export interface Repair {
  readonly kind: RepairName;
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
  offer('spacesToHoles', withSpacesAsHoles(board));
  if (!isValid) {
    const mapped = (change: (cell: string) => string) => rows.map((cells) => cells.map(change));
    if (joinBoard(rows) !== joinBoard(splitStrictly(board)))
      repairs.push({ kind: 'tidy', board: joinBoard(rows), rules });
    offer(
      'dropExtraLines',
      withoutExtraLines(board, (text) => isValidBoard(text, tileSet, 'free')),
    );
    offer(
      'dropAccents',
      mapped((cell) => (tileSet.split(tileSet.folding.capitalise(cell)) ? cell : tileSet.folding.fold(cell))),
    );
    offer('dropMarks', mapped(lettersIn));
    offer('joinQu', rows.map(joinQu));
  }
  if (RULES[rules].loneQ === 'Q') {
    offer(
      'loneQToQu',
      rows.map((cells) => cells.map((cell) => (/^q$/i.test(cell) ? 'QU' : cell))),
    );
  }
  if (!isValid && RULES[rules].strict) {
    const hasMarks = board.includes(':');
    repairs.push({
      kind: hasMarks ? 'useTilePoints' : 'useFreeRules',
      board,
      rules: hasMarks ? 'tile-points' : 'free',
    });
  }
  return repairs.filter((repair) => isValidBoard(repair.board, tileSet, repair.rules));
}

/** Without empty lines between the rows and, if that isn't enough, without a first line that may be a title. */
function withoutExtraLines(board: string, isValid: (text: string) => boolean): CellTexts | undefined {
  const lines = linesOf(board).filter((line) => line.trim() !== '');
  const text = [lines, ...(lines.length > 2 ? [lines.slice(1)] : [])].map((each) => each.join('\n')).find(isValid);
  return text === undefined ? undefined : splitBoard(text);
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
