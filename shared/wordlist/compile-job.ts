// A compile as plain data, in and out, so that it can be handed to a worker in the browser or in the daemon.
import type { Dictionary } from '../dawg/dictionary.ts';
import { type DictionarySummary, summarise } from '../dawg/dictionary.ts';
import type { Bytes } from '../formats/bytes.ts';
import { isDawgFile } from '../formats/dawg-envelope.ts';
import { readDawg, writeDawg } from '../formats/dawg-file.ts';
import { readTileFile } from '../tiles/tile-file.ts';
import type { TileSetDefinition } from '../tiles/tile-set.ts';
import { type CompileOptions, compileDictionary } from './compile.ts';
import type { NamedBytes } from './listing.ts';
import { previewLists } from './read-lists.ts';
import type { CompileReport } from './report.ts';

export interface CompileJob<File = NamedBytes> extends Pick<CompileOptions, 'skipCapitalised' | 'encoding' | 'column'> {
  name: string;
  /** A built-in id or a tile file. A lone `.dawg` file keeps its own tile set. */
  tiles: string | File;
  files: File[];
  exclude: File[];
}

export interface DictionaryFile {
  file: Bytes;
  summary: DictionarySummary;
  tileSet: TileSetDefinition;
}

export type JobResult = DictionaryFile & { report: CompileReport };

type Means = Pick<CompileOptions, 'onProgress'>;

export function describeFile(dictionary: Dictionary, file: Bytes): DictionaryFile {
  return { file, summary: summarise(dictionary, file.length), tileSet: dictionary.tileSet.definition };
}

export async function runJob(job: CompileJob, means: Means): Promise<JobResult> {
  const { options, warnings } = await optionsOf(job);
  const { dictionary, report } = await compileDictionary(job.files, { ...options, ...means });
  report.warnings.unshift(...warnings);
  return { ...describeFile(dictionary, await writeDawg(dictionary)), report };
}

export async function previewJob(job: CompileJob): Promise<CompileReport> {
  const { options, warnings } = await optionsOf(job);
  const report = await previewLists(job.files, options);
  return { ...report, warnings: [...warnings, ...report.warnings] };
}

async function optionsOf({ tiles, files, ...rest }: CompileJob) {
  const warnings: CompileReport['warnings'] = [];
  async function tileSet() {
    if (files.length === 1 && isDawgFile(files[0].bytes)) return (await readDawg(files[0].bytes)).tileSet;
    return typeof tiles === 'string'
      ? tiles
      : readTileFile(tiles.bytes, { name: tiles.name, onWarning: (warning) => warnings.push(warning) });
  }
  return { options: { ...rest, tiles: await tileSet() }, warnings };
}
