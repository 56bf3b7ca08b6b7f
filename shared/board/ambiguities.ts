// Texts that are a valid board as they stand, but that probably mean another.
import { type Problem, problem } from '../errors.ts';
import { BLOCKED, type CellTexts, linesOf } from './board-text.ts';

export function warningsAbout(text: string, rows: number, columns: number): Problem[] {
  const side = Math.sqrt(columns);
  if (rows === 1 && side >= 2 && Number.isInteger(side)) return [problem('boardOneRow', { cells: columns, side })];
  // Rows of one length can hide holes only in wider gaps or between runs of letters. Looking costs as much as solving.
  const mayHideHoles = / {2}|^ |\p{L}{2}/mu.test(text);
  return mayHideHoles && withSpacesAsHoles(text) ? [problem('boardSpacedHoles', {})] : [];
}

/** The board as it looks, if its cells stand in even columns and spaces fill some places in them. */
export function withSpacesAsHoles(text: string): CellTexts | undefined {
  if (!text.includes(' ') || /[\t,;["]/.test(text)) return undefined;
  const lines = linesOf(text);
  const cells = lines.map((line) => new Map([...line.matchAll(/\S+/g)].map(({ 0: cell, index }) => [index, cell])));
  const starts = [...new Set(cells.flatMap((row) => [...row.keys()]))].sort((a, b) => a - b);
  const pitch = starts[1] - starts[0];
  const isEven = starts.every((start, column) => start === starts[0] + column * pitch);
  const fits = cells.every((row) => [...row.values()].every(({ length }) => length < pitch));
  const hasHoles = cells.some((row) => row.size > 0 && row.size < starts.length);
  if (isEven && fits && hasHoles) return cells.map((row) => starts.map((start) => row.get(start) ?? BLOCKED));
  return compactWithHoles(lines);
}

/** As in `RA S` above `EINO`: lines of one length, whose letters mostly touch and whose spaces don't line up. */
function compactWithHoles(lines: string[]): CellTexts | undefined {
  const runs = lines.flatMap((line) => line.match(/\S+/g) ?? []);
  const isBlock =
    lines.length > 2 && lines.every((line) => line.length === lines[0].length && /^[\p{L}. ]+$/u.test(line));
  const spacings = new Set(lines.map((line) => line.replace(/\S/g, BLOCKED)));
  if (!isBlock || spacings.size < 2 || runs.filter(({ length }) => length > 1).length * 2 < runs.length)
    return undefined;
  return lines.map((line) => [...line.replaceAll(' ', BLOCKED)]);
}
