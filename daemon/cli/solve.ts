import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import { describePath } from '../../shared/board/board-text.ts';
import { DawgleError, fail } from '../../shared/errors.ts';
import { readAll } from '../../shared/formats/bytes.ts';
import type { FoundWord } from '../../shared/puzzles/paths/finds.ts';
import { type Repair, suggestRepairs } from '../../shared/puzzles/paths/repairs.ts';
import { RULES_IDS, type RulesId } from '../../shared/puzzles/paths/rules.ts';
import { type Solution, solve } from '../../shared/puzzles/paths/solve.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines, warn } from './output.ts';

interface Options {
  dict: string;
  rules: RulesId;
  min?: number;
  maxSteps?: number;
  json?: boolean;
}

export async function run(argument: string, { dict, rules, min, maxSteps, json }: Options): Promise<void> {
  const board = argument === '-' ? await readStandardInput() : argument.replaceAll('/', '\n');
  const { dictionary } = await openDictionary(dict);
  let solution: Solution;
  try {
    solution = solve(dictionary, board, { rules, minLength: min, maxSteps });
  } catch (error) {
    if (error instanceof DawgleError && /^(board|cell)/.test(error.code) && RULES_IDS.includes(rules)) {
      error.message += suggestRepairs(board, dictionary.tileSet, rules).map(describeRepair).join('');
    }
    throw error;
  }
  await (json ? printJson(solution) : printLines(solution.words.map((found) => describeWord(found, solution))));
  if (!solution.complete) {
    warn(`INCOMPLETE: the search stopped after ${solution.steps} steps. Use --max-steps 0 to search to the end.`);
  }
}

async function readStandardInput(): Promise<string> {
  const bytes = await readAll(process.stdin, (length) => {
    if (length > 4 * MAX_BOARD_CHARACTERS) fail('boardTooLong', { limit: MAX_BOARD_CHARACTERS });
  });
  return new TextDecoder().decode(bytes);
}

function describeWord({ word, path, score }: FoundWord, { columns, words }: Solution): string {
  const points = score === undefined ? '' : `${score}`.padStart(5).padEnd(7);
  return `${word.padEnd(words[0].word.length)}  ${points}${describePath(path, columns)}`;
}

function describeRepair({ kind, board }: Repair): string {
  if (kind === 'useFreeRules') return '\nThe free rules take this board: add --rules free.';
  return `\nDid you mean "${board.replaceAll('\n', '/')}"?`;
}
