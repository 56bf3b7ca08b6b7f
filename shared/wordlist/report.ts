import type { Problem } from '../errors.ts';

export type Shape =
  'lines' | 'separated' | 'table' | 'definitions' | 'json' | 'hunspell' | 'stems' | 'dawg' | 'fastdico' | 'kwg';

export type SkipReason =
  'character' | 'phrase' | 'tooLong' | 'capitalised' | 'excluded' | 'heading' | 'noWord' | 'symbol' | 'abbreviation';

export interface Skipped {
  reason: SkipReason;
  count: number;
  /** The first few. In JSON and in compiled dictionaries, `line` counts entries. */
  examples: { line: number; text: string }[];
}

/** A letter that is a tile in another built-in set, and that the chosen set spells otherwise. */
export interface ChangedLetter {
  letter: string;
  becomes: string;
  /** Of the words that have it. `line` and `text` are the first one's. */
  count: number;
  line: number;
  text: string;
}

/** How one file was read. */
export interface FileReport {
  name: string;
  /** Whether it lists words to leave out. */
  isExclusion: boolean;
  shape: Shape;
  encoding?: string;
  /** The name or number of the column that the words came from. */
  column?: string;
  /** The built-in tile set of the file's language, if that seems to be another than the chosen set's. */
  suggestedTiles?: string;
  /** Whether its capitalised words are known to be names, as in a spelling dictionary outside German. */
  hasNames?: boolean;
  /** How many words it gave, duplicates included. */
  words: number;
  firstWords: string[];
  skipped: Skipped[];
  changed: ChangedLetter[];
}

export interface CompileReport {
  files: FileReport[];
  kept: number;
  /** Duplicates, and words that became the same when folded. */
  merged: number;
  skipped: number;
  warnings: Problem[];
}

export const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  lines: 'one word on each line',
  separated: 'several words on a line',
  table: 'a table',
  definitions: 'a word and more text on each line',
  json: 'JSON',
  hunspell: 'a Hunspell dictionary with its inflections',
  stems: 'the stems of a Hunspell dictionary',
  dawg: 'a Dawgle dictionary',
  fastdico: 'a FastDico node table',
  kwg: 'a KWG word graph',
};

export const SKIP_REASONS: Readonly<Record<SkipReason, string>> = {
  character: 'with a character that is on no tile',
  phrase: 'of several words',
  tooLong: 'longer than 64 tiles',
  capitalised: 'capitalised',
  excluded: 'on the list to leave out',
  heading: 'taken for a title, a header or a total',
  noWord: 'with nothing in the column of words',
  symbol: 'marked as forbidden',
  abbreviation: 'taken for abbreviations',
};
