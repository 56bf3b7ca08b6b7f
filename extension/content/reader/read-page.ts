import { MAX_CANDIDATES, type Reading } from '../../messaging/session.ts';
import { collectGlyphs, type PageGlyph } from './collect-glyphs.ts';
import { type Candidate, findGrids } from './find-grids.ts';
import { boxOf } from './glyph.ts';
import { knownSiteAt } from './known-sites.ts';
import { type PageSurvey, survey } from './sightings.ts';

export interface PageReading extends Omit<PageSurvey, 'sightings'> {
  /** The likeliest first, each board once. */
  candidates: Candidate<PageGlyph>[];
}

export function readPage(): PageReading {
  const { sightings, ...surroundings } = survey(document);
  const viewport = boxOf({ left: 0, top: 0, width: innerWidth, height: innerHeight });
  const selector = knownSiteAt(location)?.board;
  const named = selector ? document.querySelector(selector) : null;
  const vouched = named ? findGrids(collectGlyphs(survey(named).sightings), { isVouchedFor: true }) : [];
  const all = [...vouched.slice(0, 1), ...findGrids(collectGlyphs(sightings), { viewport })];
  const distinct = all.filter(({ board }, index) => all.findIndex((other) => other.board === board) === index);
  return { ...surroundings, candidates: distinct.slice(0, MAX_CANDIDATES) };
}

export function toReading(boards: string[]): Reading | undefined {
  if (boards.length === 0) return undefined;
  // In a frame, the site that the user knows is the tab's.
  const top = location.ancestorOrigins[location.ancestorOrigins.length - 1];
  return {
    site: URL.parse(top ?? location.href)?.host ?? '',
    language: document.documentElement.lang.slice(0, 35),
    boards,
    rules: knownSiteAt(location)?.rules,
  };
}
