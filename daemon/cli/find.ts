import { findWords } from '../../shared/query/find.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines } from './output.ts';

interface Options {
  dict: string;
  min?: number;
  max?: number;
  json?: boolean;
}

export async function run(pattern: string, { dict, min, max, json }: Options): Promise<void> {
  const { dictionary } = await openDictionary(dict);
  const { words } = await findWords(dictionary, pattern, { minLength: min, maxLength: max });
  await (json ? printJson({ words }) : printLines(words.map(({ word }) => word)));
}
