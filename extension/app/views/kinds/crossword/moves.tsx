// Moves and what analysis says of them, in a player's terms.
import type { WrittenMove } from '../../../../../shared/puzzles/crossword/analysis/moves.ts';
import type { Prospects } from '../../../../../shared/puzzles/crossword/analysis/writing.ts';
import type { Drawing } from '../../../api/page.ts';
import { masked } from '../../../api/snapshot.ts';
import { formatChance, formatSpread, t } from '../../text.ts';

export function nameOfMove(
  { square, word, exchange }: Pick<WrittenMove, 'square' | 'word' | 'exchange'>,
  toMask: readonly string[] = [],
): string {
  if (square) return `${square} ${toMask.includes(word) ? masked(word) : word}`;
  return exchange ? t('exchangeMove', { tiles: exchange }) : t('passMove');
}

export function tilesOf(
  laid: readonly { cell: number; letter: string }[],
  isFaint?: boolean,
): NonNullable<Drawing['tiles']> {
  return laid.map(({ cell, letter }) => ({
    cell,
    letter: letter.toUpperCase(),
    isBlank: letter !== letter.toUpperCase(),
    isFaint,
  }));
}

export function Figures({ spread, winChance }: Pick<Prospects, 'spread' | 'winChance'>) {
  return (
    <>
      <small class="spread" title={t('spreadHelp')}>
        {formatSpread(spread)}
      </small>
      <b class="chance" title={t('sortHelp_chance')} style={{ '--chance': winChance }}>
        {formatChance(winChance, Number.isInteger(2 * winChance) ? 0 : 1)}
      </b>
    </>
  );
}

/** Why a move has its chance. It is empty where there is nothing to say. */
export function reasonsFor({ replies, draws }: Partial<Prospects>, toMask?: readonly string[]): string {
  if (draws) return describeDraws(draws);
  if (!replies) return '';
  const { meanScore, bingoChance, likeliest } = replies;
  const usual = t('replies', { score: Math.round(meanScore), bingo: formatChance(bingoChance, 0) });
  if (!likeliest) return usual;
  const chance = formatChance(likeliest.chance, 0);
  return `${usual} ${t('likeliestReply', { move: nameOfMove(likeliest, toMask), score: likeliest.score, chance })}`;
}

/** Whichever of the winning and the other draws are fewer. */
function describeDraws(draws: NonNullable<Prospects['draws']>): string {
  const tilesThat = (test: (result: string) => boolean) =>
    draws.flatMap(({ result, tiles }) => (test(result) ? tiles : []));
  const [wins, ties, others] = [
    tilesThat((r) => r === 'win'),
    tilesThat((r) => r === 'draw'),
    tilesThat((r) => r !== 'win'),
  ];
  if (others.length === 0) return t('winsAlways');
  const tied = ties.length > 0 ? ` ${t('tiesWith', { tiles: ties.join(', ') })}` : '';
  if (wins.length === 0) return t('winsNever') + tied;
  const isMostly = others.length < wins.length;
  return t(isMostly ? 'winsUnless' : 'winsWith', { tiles: (isMostly ? others : wins).join(', ') }) + tied;
}
