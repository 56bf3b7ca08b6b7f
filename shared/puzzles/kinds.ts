// The table of kinds. A new one is a folder beside this file, and an entry in each of the three lists below.
import * as v from 'valibot';
import type { AnyPuzzle, Kind, RepairOf, SketchOf } from './kind.ts';
import { PATHS, PathsSketchSchema } from './paths/kind.ts';
import type { PathsPuzzle } from './paths/rules.ts';

export type Puzzle = PathsPuzzle;

const KINDS = { paths: PATHS };

/** For what comes from a page or from storage. A field that isn't valid is dropped, and the board is kept. */
export const SketchSchema = v.variant('kind', [PathsSketchSchema]);

type OfEachKind<P> = P extends AnyPuzzle ? SketchOf<P> : never;
export type Sketch = OfEachKind<Puzzle>;
export type Repair = RepairOf<Puzzle>;

export function kindOf({ kind }: Pick<Puzzle, 'kind'>): Kind<Puzzle> {
  return KINDS[kind];
}

export const EMPTY_PUZZLE: Puzzle = PATHS.complete({ kind: 'paths', board: '' });

/** Equal for equal puzzles, whatever the order of their fields. */
export function textOf(sketch: Sketch): string {
  return JSON.stringify(sketch, Object.keys(sketch).sort());
}
