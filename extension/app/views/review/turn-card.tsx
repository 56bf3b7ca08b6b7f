// One turn: the move that was made, beside the best ones.
import type { WrittenMove } from '../../../../shared/puzzles/crossword/analysis/moves.ts';
import type { Prospects } from '../../../../shared/puzzles/crossword/analysis/writing.ts';
import type { GameEvent, Player } from '../../../../shared/puzzles/crossword/gcg.ts';
import { idOfMove } from '../../../../shared/puzzles/crossword/puzzle.ts';
import type { ReviewedTurn } from '../../../../shared/puzzles/crossword/review/reviewed.ts';
import { Figures, nameOfMove, reasonsFor } from '../kinds/crossword/moves.tsx';
import { counted, describeProblem, formatEquity, formatSpread, t } from '../text.ts';
import { MistakeSign } from './move-list.tsx';

export type ShownMove = WrittenMove & Partial<Prospects>;

interface Props {
  turn: ReviewedTurn;
  /** What the move that was made is called. */
  label: string;
  shown: ShownMove;
  show(id: string): void;
}

/** The move that was made has its place among the best, or else comes after them. */
export function movesOf({ played, moves = [] }: ReviewedTurn): ShownMove[] {
  const isPlayed = (move: ShownMove) => idOfMove(move) === idOfMove(played) && !played.isWithdrawn;
  return moves.some(isPlayed) ? moves.map((move) => (isPlayed(move) ? played : move)) : [...moves.slice(0, 4), played];
}

/** Beside a mistake the best move is drawn too, in outline, unless the two would cover each other. */
export function bestBeside({ played, best, mistake }: ReviewedTurn, shown: ShownMove): ShownMove | undefined {
  const isApart = best?.tiles.every(({ cell }) => !played.tiles.some((tile) => tile.cell === cell));
  return mistake && shown === played && isApart && best?.square ? best : undefined;
}

export function Verdict({ turn }: { turn: ReviewedTurn }) {
  const { played, best, mistake, isBySpread, chanceLost = 0, spreadLost = 0, isRough, ungraded } = turn;
  if (!best) return <p class="verdict quiet">{ungraded ? describeProblem(ungraded) : t('notAnalysed')}</p>;
  const loss = isBySpread
    ? counted('pointsLost', Math.round(spreadLost))
    : t('chanceLost', { figure: formatEquity(100 * chanceLost) });
  const isUnproved = turn.method === 'endgame' && !turn.isExact;
  const isBest = idOfMove(best) === idOfMove(played) && !played.isWithdrawn;
  return (
    <p class="verdict">
      {mistake && <MistakeSign mistake={mistake} />}{' '}
      <b>{mistake ? `${t(`mistake_${mistake}`)}.` : t(isBest ? 'bestMove' : 'goodMove')}</b> {mistake && loss}{' '}
      {turn.missedBingo && t('missedBingo')}{' '}
      {(isRough || isUnproved) && <small class="quiet">{t(isRough ? 'roughGrade' : 'notProved')}</small>}
    </p>
  );
}

export function Comparison({ turn, label, shown, show }: Props) {
  const [reasons, beside] = [reasonsFor(shown), bestBeside(turn, shown)];
  const faint = beside && idOfMove(beside);
  const line =
    idOfMove(shown) === idOfMove(turn.line?.[0] ?? { square: '-', word: '' }) ? turn.line?.slice(1) : undefined;
  return (
    <>
      <fieldset class="comparison" data-noun="plays" aria-label={t('bestMoves')}>
        <div class="play-headings" aria-hidden="true">
          <b class="score">{t('sort_score')}</b>
          <small class="leave">{t('leave')}</small>
          <small class="spread">{t('spread')}</small>
          <small class="chance">{t('sort_chance')}</small>
        </div>
        {movesOf(turn).map((move) => (
          <button
            key={idOfMove(move)}
            type="button"
            aria-pressed={move === shown}
            data-faint={idOfMove(move) === faint || undefined}
            onClick={() => show(idOfMove(move))}
          >
            <span class="word">{nameOfMove(move)}</span>
            {move === turn.played && <em>{label}</em>}
            <b class="score">{move.score}</b>
            <small class="leave">{turn.best && move.leave}</small>
            {move.winChance !== undefined && <Figures winChance={move.winChance} spread={move.spread ?? 0} />}
          </button>
        ))}
      </fieldset>
      <p class="reasons quiet">
        {line?.length ? t('thenLine', { moves: line.map((move) => nameOfMove(move)).join(', ') }) : reasons}
      </p>
    </>
  );
}

export function Remarks({
  turn: { events, unknownWords, notes },
  players,
}: {
  turn: ReviewedTurn;
  players: readonly Player[];
}) {
  const remarks = [
    ...events.map((event) => describeEvent(event, players[event.player].name)),
    ...(unknownWords.length > 0 ? [t('wordsLacking', { words: unknownWords.join(', ') })] : []),
  ];
  return (
    <>
      {remarks.length > 0 && <p>{remarks.join(' ')}</p>}
      {notes.map((note, place) => (
        <blockquote key={place}>{note}</blockquote>
      ))}
    </>
  );
}

function describeEvent(event: GameEvent, name: string): string {
  const points = formatSpread(event.score);
  if (event.type === 'withdrawal') return t('event_withdrawal');
  if (event.type === 'lastTiles') return t('event_lastTiles', { name, points, tiles: event.tiles });
  return t(event.type === 'time' ? 'event_time' : 'event_challenge', { name, points });
}
