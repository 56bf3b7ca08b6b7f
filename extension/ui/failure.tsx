import { useState } from 'preact/hooks';
import { type Problem, toProblem } from '../../shared/errors.ts';
import { describeProblem } from './text.ts';

export function Failure({ problem }: { problem?: Problem }) {
  if (!problem) return null;
  return (
    <div class="notice error" role="alert">
      <p>{describeProblem(problem)}</p>
    </div>
  );
}

/** The failure of the last action, and a way to wait for an action that resolves with whether it succeeded. */
export function useAttempt(): [Problem | undefined, (action: Promise<unknown>) => Promise<boolean>] {
  const [problem, setProblem] = useState<Problem>();
  async function attempt(action: Promise<unknown>): Promise<boolean> {
    const failure = await action.then(() => undefined, toProblem);
    setProblem(failure);
    return failure === undefined;
  }
  return [problem, attempt];
}
