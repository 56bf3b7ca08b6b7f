// The templates know more letters, holes and bonuses, and the net sees through a bad photo. Here the two are weighed.
import type { BoardBox } from '../grids/board-box.ts';
import { contains, extentOf, ratio } from '../grids/glyph.ts';
import { SpatialIndex } from '../grids/spatial-index.ts';
import type { Blob } from './blobs.ts';
import { findBoard, mayBeat, readBoardBox } from './find-board.ts';
import { boardBoxOf, type FoundBoard, isBoard, lettersOn, prominenceOf } from './found-board.ts';
import { findLattices, type Lattice, unsheared } from './lattices.ts';
import { USUAL_SIZES } from './lettering.ts';
import { withOutliers } from './outliers.ts';
import { placesOf, projectionOf, spanOf } from './perspective.ts';
import { CAPITAL_PIXELS } from './photo/net-design.ts';
import { NetReader, seconded } from './photo/net-reader.ts';
import { type KnownAt, readGridPhoto, readKnownGrid } from './photo/read-grid-photo.ts';
import { isFlat, levelFrame } from './pixels.ts';
import { type CellReading, choicesAmong, isLetter, type Reader } from './read-cell.ts';
import { CLEAR } from './templates.ts';

/** The net gives a picture up after this many lattices, or this many looks. */
const [MAX_LATTICES, MAX_LOOKS] = [10, 700];
/** Of its cells. The net has no notion of a hole, so it is believed only about full grids. */
const MIN_FILL = 0.88;
/** How much more prominent a board elsewhere in the picture has to be, to replace one that has been read. */
const MORE_PROMINENT = 1.3;

/** A blob that fills more of its box is a tile, unless it is as thin as an I. */
const [MAX_LETTER_FILL, BAR_ASPECT] = [0.72, 2.5];
/** The letters of dice are among the largest blobs of their photo. */
const MAX_BLOBS_LOOKED_AT = 200;
const LIKELY_LETTER = 0.7;
/** Fewer cells than this are quickly read twice. Of more, this share has to be sure for the print to be clean. */
const [LARGE_CELLS, CLEAN_SHARE] = [100, 0.9];

const isSure = (cell?: CellReading) => isLetter(cell) && cell.cost < CLEAR && !choicesAmong(cell);
const isFull = (board: Pick<FoundBoard, 'cells'>) => lettersOn(board).length >= board.cells.flat().length * MIN_FILL;
const isPlainlyRead = (board: FoundBoard) =>
  board.hasSureEdges && board.isLevel && !board.lettering.areDice && board.cells.flat().every(isSure);

export function findLetterBoard(reader: Reader, blobs: readonly Blob[]): FoundBoard | undefined {
  const board = weighed(reader, blobs);
  return board && withOutliers(reader, board, blobs);
}

function weighed(reader: Reader, blobs: readonly Blob[]): FoundBoard | undefined {
  const lattices = findLattices(blobs);
  const first = findBoard(reader, lattices);
  if (first && isGameOnScreen(reader, first)) return first;
  const net = new NetReader(reader, true);
  if (net.letters.length === 0) return first;
  const isSettled = first && (first.lettering.style === 'lower' || isPlainlyRead(first));
  const held = isSettled ? first : undefined;
  const second =
    bestByNet(reader, net, lattices, blobs, held, first && sureLettersOf(first)) ??
    (first?.hasSureEdges && isFull(first) ? undefined : amongLetters(reader, net, blobs, held));
  if (!first || !second) return first ?? second;
  if (haveSameCells(first, second)) return merged(first, second);
  const isSamePlace =
    contains(boardBoxOf(first), boardBoxOf(second)) || contains(boardBoxOf(second), boardBoxOf(first));
  if (!isSamePlace) return prominenceOf(second) > prominenceOf(first) * MORE_PROMINENT ? second : first;
  // A screenshot's holes and buttons are the templates' business, and a photo's clutter the net's.
  const sureOn = ({ cells }: FoundBoard) => cells.flat().filter(isSure).length;
  const isScreen = first.isLevel && !first.lettering.areDice;
  const isSecondBetter = isScreen ? sureOn(second) > lettersOn(first).length : sureOn(second) >= sureOn(first);
  const [better, worse] = isSecondBetter ? [second, first] : [first, second];
  const mayBeLarger = worse.hasSureEdges && lettersOn(worse).length > lettersOn(better).length;
  return { ...better, hasSureEdges: better.hasSureEdges && !mayBeLarger };
}

/** Such a board is no piece of a photo, not even of one that a screen shows. */
export function isDrawnWhole({ image }: Reader, board: FoundBoard): boolean {
  return board.isLevel && isFull(board) && isFlat(image, boardBoxOf(board));
}

/** The net has never seen a game's badges and counters. A scan is as flat as a screen, but has a large grid. */
function isGameOnScreen({ image }: Reader, board: FoundBoard): boolean {
  // Real dice are often pictured on a flat ground too.
  const mayBePhoto = !board.isLevel || (board.lettering.areDice && !isFull(board));
  return !mayBePhoto && board.cells.flat().length < LARGE_CELLS && isFlat(image);
}

/** Where the templates are sure of nearly every letter the print is clean, and the net is spared those. */
function sureLettersOf(board: FoundBoard): KnownAt | undefined {
  const sure = lettersOn(board).filter(isSure);
  if (board.lettering.areDice || sure.length < Math.max(LARGE_CELLS, board.cells.flat().length * CLEAN_SHARE))
    return undefined;
  const index = new SpatialIndex(sure.map((reading) => ({ ...reading.centre, width: 0, height: 0, reading })));
  const reach = prominenceOf(board) / lettersOn(board).length / 2;
  return ({ x, y }) => index.around(x, y, reach, reach)[0]?.reading;
}

/** Undefined unless it is more prominent than the board that is `held` already. */
function bestByNet(
  reader: Reader,
  net: NetReader,
  lattices: Lattice[],
  blobs: readonly Blob[],
  held?: FoundBoard,
  knownAt?: KnownAt,
) {
  const lastLook = net.looks + MAX_LOOKS;
  let best = held;
  for (const lattice of lattices.slice(0, MAX_LATTICES).map(unsheared)) {
    if (net.looks > lastLook) break;
    if (best && !mayBeat(lattice, best)) continue;
    const board = readGridPhoto(reader, net, lattice, blobs, knownAt);
    if (board && isFull(board) && isBoard(board) && (!best || prominenceOf(board) > prominenceOf(best))) best = board;
  }
  return best === held ? undefined : best;
}

/** The gaps between dice and the letters on their sides make a finer lattice, which hides the true one. */
function amongLetters(reader: Reader, net: NetReader, blobs: readonly Blob[], held?: FoundBoard) {
  const letters = blobs
    .filter(({ fill, width, height }) => fill < MAX_LETTER_FILL || ratio(width, height) > BAR_ASPECT)
    .slice(0, MAX_BLOBS_LOOKED_AT)
    .filter((blob) => net.look(levelFrame(blob, extentOf(blob)), CAPITAL_PIXELS).chance > LIKELY_LETTER);
  return bestByNet(reader, net, findLattices(letters), letters, held);
}

/** Reads the cells that the user has marked. */
export function readMarkedBoard(reader: Reader, drawn: BoardBox): FoundBoard | undefined {
  const first = readBoardBox(reader, drawn);
  if (first && (first.lettering.style === 'lower' || isPlainlyRead(first))) return first;
  const projection = first?.projection ?? projectionOf(drawn);
  const span = spanOf(placesOf(drawn.rows, drawn.columns));
  const sizes = first ? [first.lettering.size] : USUAL_SIZES;
  const second = readKnownGrid(reader, new NetReader(reader, true), projection, span, sizes);
  if (first && second) return merged(first, second);
  return first ?? (second && { ...second, projection, isLevel: !drawn.corners, hasSureEdges: true });
}

function haveSameCells(a: FoundBoard, b: FoundBoard): boolean {
  const [rows, columns] = [a.cells.length, a.cells[0].length];
  const { width, height } = boardBoxOf(a);
  const corner = { row: 0, column: 0 };
  const cell = { ...a.projection(corner), width: width / columns, height: height / rows };
  return rows === b.cells.length && columns === b.cells[0].length && contains(cell, b.projection(corner));
}

function merged(first: FoundBoard, second: Pick<FoundBoard, 'cells' | 'lettering'> & Partial<FoundBoard>): FoundBoard {
  const isScreen = first.isLevel && !first.lettering.areDice && !second.lettering.areDice;
  function both(own?: CellReading, other?: CellReading): CellReading | undefined {
    if (own === other || !isLetter(other)) return own ?? (isScreen ? undefined : other);
    if (!isLetter(own)) return isScreen && !isSure(other) ? own : other;
    const isKnownToNet = other.guesses.some(({ text }) => text === own.guesses[0].text);
    if (isScreen && (!isKnownToNet || isSure(own))) return own;
    // The net looks at one blob, and so may see only half of a Qu.
    const [pair, seen] = [own.guesses[0].text, other.guesses[0].text];
    if (pair !== seen && pair.startsWith(seen)) return own;
    const guesses = seconded(other.guesses, own);
    return { ...own, guesses, cost: guesses[0].cost, isPartial: own.isPartial && isScreen };
  }
  return {
    ...first,
    cells: first.cells.map((line, row) => line.map((own, column) => both(own, second.cells[row][column]))),
    hasSureEdges: first.hasSureEdges || (!isScreen && Boolean(second.hasSureEdges)),
  };
}
