import { MIN_LENGTH_RANGE } from '../../shared/limits.ts';
import { MAX_SWAPS, type PathsPuzzle, RULES, RULES_IDS, type RulesId } from '../../shared/puzzles/paths/rules.ts';
import { t } from '../ui/text.ts';

const MIN_LENGTHS = Array.from({ length: MIN_LENGTH_RANGE.max + 1 }, (_, n) => n).slice(MIN_LENGTH_RANGE.min);

interface Props {
  puzzle: PathsPuzzle;
  change(part: Partial<PathsPuzzle>): void;
}

export function PathsChoices({ puzzle: { rules, minLength, swaps }, change }: Props) {
  return (
    <>
      <label>
        {t('rules')}
        <select value={rules} onChange={(event) => change({ rules: event.currentTarget.value as RulesId })}>
          {RULES_IDS.map((id) => (
            <option key={id} value={id}>
              {nameOfRules(id)}
            </option>
          ))}
        </select>
      </label>
      <label>
        {t('minLength')}
        <select value={minLength} onChange={(event) => change({ minLength: Number(event.currentTarget.value) })}>
          {MIN_LENGTHS.map((length) => (
            <option key={length}>{length}</option>
          ))}
        </select>
      </label>
      {RULES[rules].countsPoints && (
        <label title={t('swapsHelp')}>
          {t('swaps')}
          <select value={swaps} onChange={(event) => change({ swaps: Number(event.currentTarget.value) })}>
            {Array.from({ length: MAX_SWAPS + 1 }, (_, count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}

/** Keys in `_locales` can't hold a hyphen. */
type Underscored<Id> = Id extends `${infer Head}-${infer Tail}` ? `${Head}_${Underscored<Tail>}` : Id;

function nameOfRules(id: RulesId): string {
  return t(`rules_${id.replaceAll('-', '_') as Underscored<RulesId>}`);
}
