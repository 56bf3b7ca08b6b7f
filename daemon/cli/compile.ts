import { parse } from 'node:path';
import { summarise } from '../../shared/dawg/summary.ts';
import { excerpt } from '../../shared/errors.ts';
import { writeDawg } from '../../shared/formats/dawg-writer.ts';
import { builtInTileSet } from '../../shared/tiles/built-in.ts';
import { compileWords } from '../../shared/wordlist/compile.ts';
import { readInput, writeAtomically } from '../files.ts';
import { printJson, printLines, warn } from './output.ts';

interface Options {
  tiles: string;
  output: string;
  name?: string;
  json?: boolean;
}

export async function run(paths: string[], { tiles, output, name, json }: Options): Promise<void> {
  const texts = await Promise.all(paths.map(async (path) => new TextDecoder().decode(await readInput(path))));
  const words = texts.flatMap((text) => text.split(/[\r\n]/).map((line) => line.trim())).filter(Boolean);
  const { dictionary, skipped } = await compileWords(words, builtInTileSet(tiles), name ?? parse(paths[0]).name);
  const file = await writeDawg(dictionary);
  await writeAtomically(output, file);
  if (skipped.length > 0) warn(`skipped ${skipped.length} lines that are not words, such as “${excerpt(skipped[0])}”`);
  await (json ? printJson(summarise(dictionary, file.length)) : printLines([`${dictionary.wordCount} words`]));
}
