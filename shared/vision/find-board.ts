// Tries each lattice by reading its cells, and keeps the most prominent that is a board of letters.
import { type BoardBox, mapCells } from '../grids/board-box.ts';
import { type Box, boundsOf, contains, extentOf, type Glyph, median, ratio, transpose } from '../grids/glyph.ts';
import { isLookAlike } from '../grids/look-alikes.ts';
import { type Blob, findColouredBlobs } from './blobs.ts';
import { fitEdges } from './fit-edges.ts';
import { findLattices, isOfTiles, type Lattice } from './lattices.ts';
import { letteringOf, USUAL_SIZES } from './lettering.ts';
import {
  frameAt,
  type Place,
  type Projection,
  placesIn,
  plainestThrough,
  projectionOf,
  type Span,
  spanOf,
} from './perspective.ts';
import { unitOf } from './pixels.ts';
import { type CellReading, isLetter, type Lettering, type Reader, readCell } from './read-cell.ts';

export interface FoundBoard {
  readonly cells: readonly (readonly (CellReading | undefined)[])[];
  /** From the board's own rows and columns. */
  readonly projection: Projection;
  readonly lettering: Lettering;
  readonly isLevel: boolean;
  readonly hasSureEdges: boolean;
}

/** A picture full of lattices is given up after this many, or after this much work in vain. */
const [MAX_LATTICES, PATIENCE] = [24, 9000];
const MIN_SIDE = 3;
/** Prose can pass for a board of small letters with many holes. */
const [MIN_FILL, MIN_SMALL_FILL] = [0.45, 0.78];
/** Of the cells with ink. A wrong board is worse than none. */
const MIN_LETTER_SHARE = 0.75;
/** So large a lattice is no accident, and is worth its doubts even if it is badly printed. */
const [LARGE_CELLS, MIN_LARGE_SHARE] = [100, 0.6];

export function findBoard(tireless: Reader, blobs: readonly Blob[]): FoundBoard | undefined {
  const reader = { ...tireless, patience: { left: PATIENCE } };
  const board = boardAmong(reader, blobs);
  return board || reader.patience.left < PATIENCE / 2 ? board : boardAmong(reader, findColouredBlobs(reader.image));
}

function boardAmong(reader: Required<Reader>, blobs: readonly Blob[]): FoundBoard | undefined {
  let best: FoundBoard | undefined;
  const lattices = findLattices(blobs).slice(0, MAX_LATTICES);
  // Letters give their own size, which tiles only hint at.
  for (const lattice of [...lattices.filter((each) => !isOfTiles(each)), ...lattices.filter(isOfTiles)]) {
    if (best && !mayBeat(lattice, best)) continue;
    const board = readLattice(reader, lattice);
    if (reader.patience.left <= 0) break;
    if (!best && board && isBoard(board)) reader.patience.left = Math.min(reader.patience.left, PATIENCE / 4);
    if (board && isBoard(board) && (!best || prominenceOf(board) > prominenceOf(best) * 1.05)) best = board;
  }
  return best;
}

export const lettersOn = ({ cells }: Pick<FoundBoard, 'cells'>) => cells.flat().filter(isLetter);

function prominenceOf(board: FoundBoard): number {
  return lettersOn(board).length * board.lettering.size * unitOf(frameAt(board.projection, { row: 0, column: 0 }));
}

function mayBeat({ members }: Lattice, board: FoundBoard): boolean {
  const box = boardBoxOf(board);
  const outside = members.filter((member) => !contains(box, member));
  return outside.length * median(members.map(extentOf)) * 2 > prominenceOf(board);
}

function readLattice(reader: Reader, lattice: Lattice): FoundBoard | undefined {
  const { members, size } = lattice;
  const rough = plainestThrough(members).projection;
  const sizes = isOfTiles(lattice) ? [size * 0.35, size * 0.6] : [size];
  const lettering = letteringOf(
    reader,
    members.map((member) => frameAt(rough, member)),
    sizes,
  );
  if (!lettering) return undefined;

  // A blob may be a letter's hole or its tile, so the plane is laid again through the letters themselves.
  const isSmall = members.length <= 100;
  const { projection, isLevel } =
    (isSmall && throughLetters(reader, members, rough, lettering)) || plainestThrough(members);
  const readAt = cellReader(reader, projection, { ...lettering, mayLean: !isLevel });
  const { span, isSure } = fitEdges(spanOf(members), readAt, lettering);
  return { ...cellsIn(span, projection, readAt), lettering, isLevel, hasSureEdges: isSure };
}

function cellReader(reader: Reader, projection: Projection, lettering: Lettering) {
  const known = new Map<string, CellReading | undefined>();
  const { width, height } = reader.image;
  return (place: Place): CellReading | undefined => {
    const key = `${place.row} ${place.column}`;
    if (!known.has(key)) {
      const frame = frameAt(projection, place);
      const isInSight = contains({ x: width / 2, y: height / 2, width, height }, frame) && ratio(frame.aspect, 1) < 3;
      known.set(key, isInSight ? readCell(reader, frame, lettering) : undefined);
    }
    return known.get(key);
  };
}

function throughLetters(reader: Reader, places: readonly Place[], rough: Projection, lettering: Lettering) {
  const readAt = cellReader(reader, rough, { ...lettering, isRough: true });
  const points = places.flatMap(({ row, column }) => {
    const reading = readAt({ row, column });
    return isLetter(reading) ? { row, column, ...reading.centre } : [];
  });
  const { top, bottom, left, right } = spanOf(points);
  // The middle of a b is higher than that of a p.
  const slack = lettering.style === 'lower' ? lettering.size * 0.6 : undefined;
  return points.length >= 4 && bottom > top && right > left ? plainestThrough(points, slack) : undefined;
}

function cellsIn(span: Span, whole: Projection, readAt: (place: Place) => CellReading | undefined) {
  const projection: Projection = ({ row, column }) => whole({ row: row + span.top, column: column + span.left });
  return { cells: placesIn(span).map((row) => row.map(readAt)), projection };
}

/** Reads the cells of a box that the user has drawn. A hand is never exact, so it is fitted to the letters found. */
export function readBoardBox(reader: Reader, drawn: BoardBox): FoundBoard | undefined {
  const places = mapCells(drawn, (_, row, column) => ({ row, column })).flat();
  const rough = projectionOf(drawn);
  const lettering = letteringOf(
    reader,
    places.map((place) => frameAt(rough, place)),
    USUAL_SIZES,
  );
  if (!lettering) return undefined;
  const fitted = throughLetters(reader, places, rough, lettering);
  const { projection, isLevel } = fitted ?? { projection: rough, isLevel: true };
  const cells = cellsIn(spanOf(places), projection, cellReader(reader, projection, lettering));
  return { ...cells, lettering, isLevel, hasSureEdges: true };
}

/** A cell's box in the image. On a slanted board it is only near. */
function boxAt(projection: Projection, place: Place): Box {
  const frame = frameAt(projection, place);
  return { x: frame.x, y: frame.y, width: unitOf(frame) * frame.aspect, height: unitOf(frame) };
}

export function boardBoxOf({ cells, projection }: FoundBoard): BoardBox {
  const [rows, columns] = [cells.length, cells[0].length];
  const corners = [0, rows - 1].flatMap((row) => [0, columns - 1].map((column) => boxAt(projection, { row, column })));
  return { ...boundsOf(corners), rows, columns };
}

function isBoard({ cells, lettering }: FoundBoard): boolean {
  const glyphOf = ({ box, guesses: [{ text }] }: CellReading): Glyph => ({
    ...box,
    text,
    size: box.height,
    family: '',
    isFaded: false,
  });
  const grid = cells.map((row) => row.map((reading) => (isLetter(reading) ? glyphOf(reading) : undefined)));
  const [rows, columns] = [cells.length, cells[0].length];
  const needed = Math.max(
    MIN_SIDE ** 2 - 2,
    rows * columns * (lettering.style === 'lower' ? MIN_SMALL_FILL : MIN_FILL),
    cells.flat().filter(Boolean).length * (rows * columns < LARGE_CELLS ? MIN_LETTER_SHARE : MIN_LARGE_SHARE),
  );
  const hasGap = [grid, transpose(grid)].some((lines) => lines.some((line) => !line.some(Boolean)));
  return Math.min(rows, columns) >= MIN_SIDE && !hasGap && lettersOn({ cells }).length >= needed && !isLookAlike(grid);
}
