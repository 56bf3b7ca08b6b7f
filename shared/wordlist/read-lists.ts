import { buildGraph } from '../dawg/builder.ts';
import type { Graph } from '../dawg/graph.ts';
import { WordBuffer } from '../dawg/word-buffer.ts';
import { fail, problem } from '../errors.ts';
import { runInSlices, type Sliced, type SliceOptions, stageOf } from '../slices.ts';
import { type TileSetOrId, tileSetOf } from '../tiles/built-in.ts';
import { languageOf } from '../tiles/language.ts';
import { caseOf } from './entry.ts';
import { checkChangedLetters, checkFit, hasNames, suggestTiles, wasLeftOut } from './fit.ts';
import { type Listing, type ReadContext, shareOf } from './listing.ts';
import type { CompileReport, FileReport } from './report.ts';
import { listingsOf, type WordSource } from './sources.ts';
import { type SinkRules, WordSink } from './word-sink.ts';
import { wordsInUse } from './words-in-use.ts';

export interface ReadOptions extends SliceOptions {
  tiles: TileSetOrId;
  /** Lists of words to leave out. */
  exclude?: readonly WordSource[];
  /** Skips words such as Paris. A list that is all in capitals is left alone. */
  skipCapitalised?: boolean;
  /** For text files without a byte-order mark. By default it is worked out. */
  encoding?: string;
  /** In tables and JSON records: a number from 1, a name, or `all`. By default, the first that holds words. */
  column?: string | number;
}

/** Reads every list into one buffer. In the report, `kept` still counts the duplicates. */
export async function readLists(
  sources: readonly WordSource[],
  options: ReadOptions,
  limit = (work: Sliced<void>) => work,
): Promise<{ words: WordBuffer; report: CompileReport }> {
  const { exclude = [], encoding, signal } = options;
  const tileSet = tileSetOf(options.tiles);
  const report: CompileReport = { files: [], kept: 0, merged: 0, skipped: 0, warnings: [] };
  const warn: ReadContext['warn'] = (warning) => report.warnings.push(warning);

  async function read(list: readonly WordSource[], isExclusion: boolean, excluded?: Graph): Promise<WordBuffer> {
    const buffer = new WordBuffer();
    const column = isExclusion ? undefined : options.column?.toString();
    for await (const { file, listing, from, to } of listingsOf(list, {
      tileSet,
      column,
      warn,
      encoding,
      wordsInUse,
    })) {
      const context = { file, tileSet, warn };
      const skippedCases = options.skipCapitalised && !isExclusion ? capitalisedCasesIn(listing) : [];
      const sink = new WordSink(buffer, { tileSet, skippedCases, excluded });
      await runInSlices(limit(listing.feed(sink)), isExclusion ? { signal } : stageOf(options, from, to));
      const { words, firstWords, skipped } = sink;
      const about = {
        name: file,
        isExclusion,
        shape: listing.shape,
        encoding: listing.encoding,
        column: listing.column,
      };
      const own: FileReport = { ...about, words, firstWords, skipped, changed: sink.changed.found };
      report.files.push(own);
      checkFit(own, context);
      if (isExclusion) continue;
      own.suggestedTiles = suggestTiles(listing, own, context);
      own.hasNames = hasNames(listing, own, context);
      checkChangedLetters(listing, own, context);
    }
    return buffer;
  }

  const unwanted = await read(exclude, true);
  const excluded = unwanted.count > 0 ? await runInSlices(buildGraph(unwanted), { signal }) : undefined;
  const words = await read(sources, false, excluded);
  const lists = report.files.filter(({ isExclusion }) => !isExclusion);
  if (words.count === 0 && lists.some(wasLeftOut)) fail('nothingLeft', {});
  if (words.count === 0) fail('listEmpty', { file: sources[0]?.name ?? 'The list' });
  const skips = lists.flatMap((list) => list.skipped);
  if (skips.some(({ reason }) => reason === 'capitalised') && languageOf(tileSet) === 'de')
    warn(problem('nounsSkipped', {}));
  const skipped = skips.reduce((sum, { count }) => sum + count, 0);
  return { words, report: { ...report, kept: words.count, skipped } };
}

const PREVIEW_SLICES = 12;

/** How the files would be read. The counts cover only the start of a long one. */
export async function previewLists(sources: readonly WordSource[], options: ReadOptions): Promise<CompileReport> {
  function* start(work: Sliced<void>): Sliced<void> {
    for (let slice = 0; slice <= PREVIEW_SLICES && !work.next().done; slice++) yield 0;
  }
  return (await readLists(sources, options, start)).report;
}

/** Among words in small letters, NATO is as much a name as Paris is. */
function capitalisedCasesIn({ sample }: Listing): SinkRules['skippedCases'] {
  return shareOf(sample, (word) => caseOf(word) !== 'upper') > 0.5 ? ['mixed', 'upper'] : ['mixed'];
}
