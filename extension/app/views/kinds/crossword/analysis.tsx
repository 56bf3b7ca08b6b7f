import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { WrittenMove } from '../../../../../shared/puzzles/crossword/analysis/moves.ts';
import { idOfMove } from '../../../../../shared/puzzles/crossword/puzzle.ts';
import { type Results, selectedAnswer } from '../../../api/snapshot.ts';
import { IconButton, LinkButton } from '../../controls/buttons.tsx';
import { counted, describeProblem, t } from '../../text.ts';
import type { KindProps } from '../kind-view.ts';
import { nameOfMove, reasonsFor } from './moves.tsx';

/** The endgame's line, while its first move is the selected one. */
export function lineOnShow({ findings, selected }: Results<'crossword'>): readonly WrittenMove[] {
  const line = findings.analysis?.line ?? [];
  return line.length > 0 && idOfMove(line[0]) === selected ? line : [];
}

/** It keeps its height whatever it says, so that the list below it stays in place. */
export function AnalysisBar({ snapshot, send }: KindProps<'crossword'>) {
  const { results } = snapshot;
  if (!results?.analysis) return null;
  const { isRunning, progress, isDeep, problem, step } = results.analysis;
  const { analysis, scores } = results.findings;
  const prospects = selectedAnswer(snapshot)?.detail.prospects;
  const line = lineOnShow(results);
  const toMask = snapshot.options.masksOffensive ? analysis?.offensive : undefined;
  const canGoOn = !isRunning && (progress < 1 || (!isDeep && !analysis?.isExact));
  return (
    <section class="analysis" aria-label={t('analysis')} aria-busy={isRunning}>
      <div class="standing">
        <p role="status">
          <b>{describeState(results)}</b> {!problem && (scores ? t('scoresAre', { ...scores }) : t('scoresLevel'))}
        </p>
        {(isRunning || canGoOn) && (
          <LinkButton onClick={() => send({ type: isRunning ? 'stopAnalysis' : 'analyse' })}>
            {t(isRunning ? 'stop' : progress < 1 ? 'startAgain' : 'lookDeeper')}
          </LinkButton>
        )}
      </div>
      <progress aria-label={t('analysis')} value={progress} hidden={!isRunning} />
      {line.length > 0 ? (
        <Line
          line={line}
          toMask={toMask}
          step={Math.min(step, line.length - 1)}
          go={(to) => send({ type: 'view', change: { step: to } })}
        />
      ) : (
        <p class="reasons">{problem ? describeProblem(problem) : prospects && reasonsFor(prospects, toMask)}</p>
      )}
    </section>
  );
}

function describeState({ analysis: state, findings: { analysis } }: Results<'crossword'>): string {
  if (!analysis) return t(state?.isRunning ? 'analysing' : 'notAnalysed');
  if (analysis.method === 'simulation') return counted('rollouts', analysis.rollouts);
  if (analysis.method === 'pre-endgame') return counted('endgamesSearched', analysis.rollouts);
  return t(analysis.isExact ? 'endgameSolved' : state?.isRunning ? 'endgameSolving' : 'endgameUnproved');
}

interface LineProps {
  line: readonly WrittenMove[];
  toMask?: readonly string[];
  step: number;
  go(step: number): void;
}

function Line({ line, toMask, step, go }: LineProps) {
  const move = line[step];
  const name = nameOfMove(move, toMask);
  const what = move.square ? t('moveScoring', { move: name, score: move.score }) : name;
  return (
    <fieldset class="line" aria-label={t('bestLine')}>
      <IconButton
        icon={ChevronLeft}
        label={t('previousMove')}
        repeats
        isOff={step === 0}
        onClick={() => go(step - 1)}
      />
      <p aria-live="polite">
        <small>{t('stepOf', { step: step + 1, steps: line.length })}</small>{' '}
        {t(step % 2 === 0 ? 'yourMove' : 'theirMove', { move: what })}
      </p>
      <IconButton
        icon={ChevronRight}
        label={t('nextMove')}
        repeats
        isOff={step === line.length - 1}
        onClick={() => go(step + 1)}
      />
    </fieldset>
  );
}
