// How games write their bonuses and premiums.
import { type Bonus, bonusNamed } from '../board/marks.ts';

/** By language, the initials of its words for a letter and a word. Any game may have the English ones. */
const INITIALS: Record<string, string> = {
  fr: 'LM',
  es: 'LP',
  pt: 'LP',
  it: 'LP',
  de: 'BW',
  sv: 'BO',
  da: 'BO',
  nb: 'BO',
  el: 'ΓΛ',
};

export function labelsOf(language: string): Map<string, Bonus> {
  const labels = new Map<string, Bonus>();
  const add = (written: string, name: string) => labels.set(written, bonusNamed(name) as Bonus);
  for (const factor of '234DTQ') for (const kind of 'LW') add(factor + kind, factor + kind);
  for (const factor of '23')
    for (const written of [`${factor}X`, `${factor}x`, `x${factor}`]) add(written, `${factor}W`);
  for (const [index, initial] of [...(INITIALS[language] ?? '')].entries()) {
    for (const factor of language === 'el' ? '23' : '23DT') add(factor + initial, factor + 'LW'[index]);
    for (const factor of language === 'fr' ? 'DT' : '') add(initial + factor, factor + 'LW'[index]);
  }
  return labels;
}

export const ALL_LABELS = [...new Set(Object.keys(INITIALS).flatMap((language) => [...labelsOf(language).keys()]))];
