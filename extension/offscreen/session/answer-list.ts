// From a puzzle's answers to those that a view lists: filtered, and in order.
import { haveSameItems } from '../../../shared/collections.ts';
import type { Answer, Order, Tracer } from '../../../shared/puzzles/kind.ts';
import type { View } from '../../messaging/events.ts';

export interface ListTerms extends Pick<View, 'length' | 'cell'> {
  /** Folded as the answers are. */
  text: string;
  order: Order;
  hidden: readonly string[];
  /** Given only when the list is to be narrowed to them. */
  common?: ReadonlySet<string>;
}

export interface AnswerList {
  readonly terms: ListTerms;
  /** Every answer that the user hasn't hidden. */
  readonly all: readonly Answer[];
  /** Before the filter by cell, so that each cell can show what choosing it would leave. */
  readonly onAnyCell: readonly Answer[];
  /** Likewise, before the filter by length. */
  readonly ofAnyLength: readonly Answer[];
  readonly listed: readonly Answer[];
}

/** Most events change no term, and then the list that was made `before` is given again. */
export function listOf(answers: readonly Answer[], tracer: Tracer, terms: ListTerms, before?: AnswerList): AnswerList {
  if (before && haveSameItems(Object.values(before.terms), Object.values(terms))) return before;
  const { text, length, cell, order, common } = terms;
  const hidden = new Set(terms.hidden);
  const all = answers.filter((answer) => !hidden.has(answer.text));
  const matching = all.filter((answer) => answer.text.includes(text) && (!common || common.has(answer.text)));
  const ofAnyLength = cell ? matching.flatMap((answer) => tracer.by(answer, cell) ?? []) : matching;
  const hasLength = ({ letters }: Answer) => !length || letters === length;
  return {
    terms,
    all,
    onAnyCell: matching.filter(hasLength),
    ofAnyLength,
    listed: order(ofAnyLength.filter(hasLength)),
  };
}
