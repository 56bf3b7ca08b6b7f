export type { FoundWord } from './board/finds.ts';
export type { RulesId } from './board/rules.ts';
export { type Solution, type SolveOptions, solve, solveInSlices } from './board/solve.ts';
export type { Dictionary } from './dawg/dictionary.ts';
export { DawgleError, type ErrorCode } from './errors.ts';
export { loadDictionary } from './formats/load.ts';
export type { SliceOptions } from './slices.ts';
