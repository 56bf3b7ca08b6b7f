import type * as v from 'valibot';
import { excerpt } from './errors.ts';

/** Names the entry at fault, counted from 1 as a person would. */
export function describeIssue(issue: v.BaseIssue<unknown>): { entry: string; reason: string } {
  const steps = (issue.path ?? []).map(({ key }) => (typeof key === 'number' ? `entry ${key + 1}` : excerpt(`${key}`)));
  const reason = issue.input === undefined ? 'the field is missing' : issue.message.slice(0, 120);
  return { entry: steps.join(', ') || 'the top level', reason };
}
