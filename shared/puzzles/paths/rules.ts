import type { CellRules } from '../../board/cells.ts';
import { excerpt, fail } from '../../errors.ts';

export interface Rules extends CellRules {
  readonly minLength: number;
  readonly score?: (letters: number, tilePoints: number) => number;
}

const boggleScore = (letters: number) => [1, 1, 1, 1, 1, 2, 3, 5][letters] ?? 11;
const wordHuntScore = (letters: number) => [0, 0, 0, 100, 400, 800][letters] ?? 1400 + 400 * (letters - 6);

const ROWS = {
  standard: { strict: true, minLength: 3, loneQ: 'Q' },
  free: { strict: false, minLength: 3, loneQ: 'Q' },
  boggle: { strict: false, minLength: 3, loneQ: 'QU', score: boggleScore },
  'big-boggle': { strict: false, minLength: 4, loneQ: 'QU', score: boggleScore },
  'word-hunt': { strict: false, minLength: 3, loneQ: 'Q', score: wordHuntScore },
  squaredle: { strict: false, minLength: 4, loneQ: 'Q' },
  strands: { strict: false, minLength: 4, loneQ: 'Q' },
  'tile-points': { strict: false, minLength: 2, loneQ: 'Q', score: (_letters, tilePoints) => tilePoints },
} satisfies Record<string, Rules>;

export type RulesId = keyof typeof ROWS;
export const RULES: Readonly<Record<RulesId, Rules>> = ROWS;
export const RULES_IDS = Object.keys(RULES) as RulesId[];

export interface PathsPuzzle {
  readonly kind: 'paths';
  readonly board: string;
  readonly rules: RulesId;
  readonly minLength: number;
}

export const MIN_LENGTH_RANGE = { min: 2, max: 12 };
export const DEFAULT_MAX_STEPS = 2_000_000;

export function rulesNamed(id: string): Rules {
  if (!Object.hasOwn(RULES, id)) fail('unknownRules', { id: excerpt(`${id}`), choices: RULES_IDS.join(', ') });
  return RULES[id as RulesId];
}
