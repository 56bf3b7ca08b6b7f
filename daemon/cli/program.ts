import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { RULES_IDS } from '../../shared/board/rules.ts';
import { DEFAULT_DICTIONARY } from '../../shared/bundled.ts';

function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

/** Each command's code is imported only when it runs, which keeps start-up short. */
function lazily<Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<void> }>) {
  return async (...args: Args) => (await load()).run(...args);
}

const DICT = ['--dict <name|file>', 'a bundled dictionary or a .dawg file', DEFAULT_DICTIONARY] as const;
const DICT_ARGUMENT = ['<dict>', 'a bundled dictionary or a .dawg file'] as const;
const JSON_OUTPUT = ['--json', 'print JSON'] as const;

export const program = new Command('dawgle')
  .description('Finds every word in a letter grid.')
  .version(version)
  .showHelpAfterError('Add --help for usage.')
  .exitOverride();

program
  .command('solve')
  .description('list every word on a board, with its path')
  .argument('<board>', 'rows between slashes, as in RATS/EINO/TLDE/SAMP, or - for standard input')
  .option(...DICT)
  .option('--rules <id>', RULES_IDS.join(', '), 'standard')
  .option('--min <letters>', 'the shortest word, 2 to 12 (default: set by the rules)', wholeNumber)
  .option('--max-steps <steps>', 'stop after this many steps, or 0 for never (default: 2000000)', wholeNumber)
  .option(...JSON_OUTPUT)
  .action(lazily(() => import('./solve.ts')));

program
  .command('compile')
  .description('make a dictionary from word lists')
  .argument('<file...>', 'word lists')
  .requiredOption('--tiles <id>', 'a built-in tile set')
  .requiredOption('-o, --output <file>', 'the .dawg file to write')
  .option('--name <name>', "the dictionary's name (default: the first file's)")
  .option(...JSON_OUTPUT)
  .action(lazily(() => import('./compile.ts')));

program
  .command('words')
  .description('print every word of a dictionary')
  .argument(...DICT_ARGUMENT)
  .action(lazily(() => import('./words.ts')));

program
  .command('info')
  .description("print a dictionary's name and size")
  .argument(...DICT_ARGUMENT)
  .option(...JSON_OUTPUT)
  .action(lazily(() => import('./info.ts')));
