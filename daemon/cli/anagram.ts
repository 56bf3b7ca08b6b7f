import { type Anagram, findAnagrams } from '../../shared/query/anagram.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines } from './output.ts';

interface Options {
  dict: string;
  partial?: boolean;
  json?: boolean;
}

export async function run(rack: string, { dict, partial, json }: Options): Promise<void> {
  const { dictionary } = await openDictionary(dict);
  const { words } = await findAnagrams(dictionary, rack, { partial });
  const describe = ({ word, points, blanks }: Anagram) =>
    [word.padEnd(words[0].word.length), `${points}`.padStart(3), ...blanks.map((tile) => `?=${tile}`)].join('  ');
  await (json ? printJson({ words }) : printLines(words.map(describe)));
}
