import { openDictionary } from './open-dictionary.ts';
import { printLines } from './output.ts';

export async function run(dict: string): Promise<void> {
  const { dictionary } = await openDictionary(dict);
  await printLines(dictionary.words());
}
