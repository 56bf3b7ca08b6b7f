import { buildGraph } from '../dawg/builder.ts';
import { Dictionary } from '../dawg/dictionary.ts';
import type { Graph } from '../dawg/graph.ts';
import { WordBuffer } from '../dawg/word-buffer.ts';
import { fail, problem } from '../errors.ts';
import { checkName, MAX_NAME_LENGTH } from '../limits.ts';
import { runInSlices, type SliceOptions } from '../slices.ts';
import { type TileSetOrId, tileSetOf } from '../tiles/built-in.ts';
import { caseOf } from './entry.ts';
import { type HunspellExpander, type Listing, type ReadContext, shareOf } from './listing.ts';
import type { CompileReport, FileReport } from './report.ts';
import { listingsOf, type WordSource } from './sources.ts';
import { type SinkRules, WordSink } from './word-sink.ts';

export interface CompileOptions extends SliceOptions {
  tiles: TileSetOrId;
  /** By default, the first file's name without its extension. */
  name?: string;
  /** Lists of words to leave out. */
  exclude?: readonly WordSource[];
  /** Skips words such as Paris. A list that is all in capitals is left alone. */
  skipCapitalised?: boolean;
  /** For text files without a byte-order mark. By default it is worked out. */
  encoding?: string;
  /** In tables and JSON records: a number from 1, a name, or `all`. By default, the first that holds words. */
  column?: string | number;
  /** @internal */
  expandHunspell?: HunspellExpander;
}

export interface Compiled {
  dictionary: Dictionary;
  report: CompileReport;
}

/** The share of a compile's time that goes on reading. */
const READING = 0.6;

/** Merges word lists and other programs' dictionaries into one dictionary, and says how each was read. */
export async function compileDictionary(sources: readonly WordSource[], options: CompileOptions): Promise<Compiled> {
  const { exclude = [], encoding, expandHunspell, signal } = options;
  const tileSet = tileSetOf(options.tiles);
  const name = options.name ?? nameAfter(sources[0]?.name);
  checkName(name);
  const report: CompileReport = { files: [], kept: 0, merged: 0, skipped: 0, warnings: [] };
  const warn: ReadContext['warn'] = (warning) => report.warnings.push(warning);
  const stage = (from: number, to: number): SliceOptions => ({
    signal,
    onProgress: (done) => options.onProgress?.(from + done * (to - from)),
  });

  async function read(list: readonly WordSource[], isExclusion: boolean, excluded?: Graph): Promise<WordBuffer> {
    const buffer = new WordBuffer();
    const column = isExclusion ? undefined : options.column?.toString();
    for await (const { file, listing, from, to } of listingsOf(list, {
      tileSet,
      column,
      warn,
      encoding,
      expandHunspell,
    })) {
      const skippedCases = options.skipCapitalised && !isExclusion ? capitalisedCasesIn(listing) : [];
      const sink = new WordSink(buffer, { tileSet, skippedCases, excluded });
      await runInSlices(listing.feed(sink), isExclusion ? { signal } : stage(from * READING, to * READING));
      const { words, firstWords, skipped } = sink;
      const about = { shape: listing.shape, encoding: listing.encoding, column: listing.column };
      report.files.push({ name: file, isExclusion, ...about, words, firstWords, skipped });
      checkFit(report.files[report.files.length - 1], { file, tileSet, warn });
    }
    return buffer;
  }

  const unwanted = await read(exclude, true);
  const excluded = unwanted.count > 0 ? await runInSlices(buildGraph(unwanted), { signal }) : undefined;
  const words = await read(sources, false, excluded);
  const lists = report.files.filter(({ isExclusion }) => !isExclusion);
  report.skipped = lists.flatMap(({ skipped }) => skipped).reduce((sum, { count }) => sum + count, 0);
  if (words.count === 0 && lists.some(wasLeftOut)) fail('nothingLeft', {});
  if (words.count === 0) fail('listEmpty', { file: sources[0]?.name ?? name });

  const dictionary = new Dictionary(name, tileSet, await runInSlices(buildGraph(words), stage(READING, 1)));
  return { dictionary, report: { ...report, kept: dictionary.wordCount, merged: words.count - dictionary.wordCount } };
}

export function nameAfter(file = ''): string {
  const stem = file.replace(/^.*[\\/]/, '').replace(/(?<=.)(\.\w{1,6})?(\.gz)?$/i, '');
  return (
    stem
      .replace(/[\p{Cc}\p{Cs}]/gu, '')
      .slice(0, MAX_NAME_LENGTH)
      .trim() || 'dictionary'
  );
}

/** Among words in small letters, NATO is as much a name as Paris is. */
function capitalisedCasesIn({ sample }: Listing): SinkRules['skippedCases'] {
  return shareOf(sample, (word) => caseOf(word) !== 'upper') > 0.5 ? ['mixed', 'upper'] : ['mixed'];
}

function wasLeftOut({ skipped }: FileReport): boolean {
  return skipped.some(({ reason }) => reason === 'excluded' || reason === 'capitalised');
}

/** A file that hardly fits the tile set has most likely been given the wrong one. */
function checkFit(report: FileReport, { file, tileSet, warn }: ReadContext): void {
  const misfits = report.skipped.find(({ reason }) => reason === 'character');
  const [example] = (misfits ?? report.skipped.find(({ reason }) => reason !== 'heading'))?.examples ?? [];
  const names = { file, tileSet: tileSet.definition.name };
  if (wasLeftOut(report) && report.words === 0) return;
  if (report.words === 0 && example) fail('listUnusable', { ...names, line: example.line, example: example.text });
  if (report.words === 0 && !report.isExclusion) warn(problem('listEmpty', { file }));
  // Hunspell's elided and hyphenated forms can outnumber its words.
  if (misfits && misfits.count > report.words / 2 && report.shape !== 'hunspell')
    warn(problem('manySkipped', { ...names, count: misfits.count }));
}
