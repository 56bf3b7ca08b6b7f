import { type Candidate, findGrids } from '../../../shared/grids/find-grids.ts';
import { boxOf } from '../../../shared/grids/glyph.ts';
import type { Doubt } from '../../../shared/vision/recognise.ts';
import { MAX_CANDIDATES } from '../../messaging/session.ts';
import { collectGlyphs, type PageGlyph } from './collect-glyphs.ts';
import { knownSiteAt } from './known-sites.ts';
import { type PageSurvey, survey } from './sightings.ts';

export interface PageCandidate extends Candidate<PageGlyph> {
  /** Only a board from a screenshot has them. */
  readonly doubts?: Doubt[];
}

export interface PageReading extends Omit<PageSurvey, 'sightings'> {
  /** The likeliest first, each board once. */
  candidates: PageCandidate[];
}

/** `picked` is a grid that the user has pointed at or taken a screenshot of, which comes before all others. */
export function readPage(picked?: PageCandidate): PageReading {
  const { sightings, ...surroundings } = survey(document);
  const viewport = boxOf({ left: 0, top: 0, width: innerWidth, height: innerHeight });
  const selector = knownSiteAt(location)?.board;
  const named = selector ? document.querySelector(selector) : null;
  const vouched = picked ?? (named && anyGridsIn(named)[0]);
  const all = [...(vouched ? [vouched] : []), ...findGrids(collectGlyphs(sightings), { viewport })];
  const distinct = all.filter(({ board }, index) => all.findIndex((other) => other.board === board) === index);
  return { ...surroundings, candidates: distinct.slice(0, MAX_CANDIDATES) };
}

/** For where someone has said that a board is, so it takes grids that would otherwise be too small, sparse or odd. */
export function anyGridsIn(container: Element | Document): PageCandidate[] {
  return findGrids(collectGlyphs(survey(container).sightings), { isVouchedFor: true });
}
