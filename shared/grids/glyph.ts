import { BLOCKED, joinBoard } from '../board/board-text.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A box by its centre. On a page it is in CSS pixels of the viewport. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A letter seen on a page. Its box is that of the tile that it stands on. */
export interface Glyph extends Box {
  /** In capitals. Empty for a tile that shows no letter. */
  readonly text: string;
  /** The height of the lettering, as projected on the screen. */
  readonly size: number;
  /** Tiles that are built alike have the same family. It is a hint, and never a condition. */
  readonly family: string;
  readonly isFaded: boolean;
}

/** Glyphs by row and column, with gaps for holes. It is always a rectangle. */
export type Grid<G extends Glyph = Glyph> = readonly (readonly (G | undefined)[])[];

export function glyphsIn<G extends Glyph>(grid: Grid<G>): G[] {
  return grid.flat().filter((glyph) => glyph !== undefined);
}

export function boardOf(grid: Grid): string {
  return joinBoard(grid.map((row) => row.map((glyph) => glyph?.text ?? BLOCKED)));
}

export function transpose<G extends Glyph>(grid: Grid<G>): Grid<G> {
  return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column]));
}

export function extentOf({ width, height }: Box): number {
  return Math.max(width, height);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] ?? 0;
}

/** How many times larger the larger one is. */
export function ratio(a: number, b: number): number {
  return Math.max(a, b) / Math.min(a, b);
}

export function boxOf({ left, top, width, height }: Record<'left' | 'top' | 'width' | 'height', number>): Box {
  return { x: left + width / 2, y: top + height / 2, width, height };
}

export function boundsOf(boxes: readonly Box[]): Box {
  const left = Math.min(...boxes.map(({ x, width }) => x - width / 2));
  const top = Math.min(...boxes.map(({ y, height }) => y - height / 2));
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height / 2));
  return boxOf({ left, top, width: right - left, height: bottom - top });
}

export function contains(box: Box, point: Point): boolean {
  return Math.abs(point.x - box.x) <= box.width / 2 && Math.abs(point.y - box.y) <= box.height / 2;
}
