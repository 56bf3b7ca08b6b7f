import { summarise } from '../../shared/dawg/dictionary.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines } from './output.ts';

export async function run(dict: string, { json }: { json?: boolean }): Promise<void> {
  const { dictionary, bytes } = await openDictionary(dict);
  const summary = summarise(dictionary, bytes);
  await (json ? printJson(summary) : printLines(Object.entries(summary).map(([key, value]) => key.padEnd(10) + value)));
}
