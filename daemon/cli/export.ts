import { type DictionaryFormat, saveDictionary } from '../../shared/formats/save.ts';
import { openDictionary } from './open-dictionary.ts';
import { saveOutput } from './output-file.ts';

export async function run(
  dict: string,
  { format, output }: { format: DictionaryFormat; output: string },
): Promise<void> {
  const { dictionary } = await openDictionary(dict);
  await saveOutput(output, await saveDictionary(dictionary, { format }));
}
