import { buildGraph } from '../dawg/builder.ts';
import { Dictionary } from '../dawg/dictionary.ts';
import { checkName } from '../limits.ts';
import { runInSlices, stageOf } from '../slices.ts';
import { tileSetOf } from '../tiles/built-in.ts';
import { nameAfter } from './name-after.ts';
import { type ReadOptions, readLists } from './read-lists.ts';
import type { CompileReport } from './report.ts';
import type { WordSource } from './sources.ts';

export interface CompileOptions extends ReadOptions {
  /** By default, the first file's name without its extension. */
  name?: string;
}

export interface Compiled {
  dictionary: Dictionary;
  report: CompileReport;
}

/** The share of a compile's time that goes on reading. */
const READING = 0.6;

/** Merges word lists and other programs' dictionaries into one dictionary, and says how each was read. */
export async function compileDictionary(sources: readonly WordSource[], options: CompileOptions): Promise<Compiled> {
  const tiles = tileSetOf(options.tiles);
  const name = options.name ?? nameAfter(sources[0]?.name);
  checkName(name);
  const { words, report } = await readLists(sources, { ...options, tiles, ...stageOf(options, 0, READING) });
  const dictionary = new Dictionary(name, tiles, await runInSlices(buildGraph(words), stageOf(options, READING, 1)));
  return { dictionary, report: { ...report, kept: dictionary.wordCount, merged: words.count - dictionary.wordCount } };
}
