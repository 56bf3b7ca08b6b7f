// What tiles show besides their letters: a bonus, and the letter's value.
import { BLOCKED, joinBoard } from '../../../shared/board/board-text.ts';
import { areValues, type Bonus, bonusNamed, joinMarks } from '../../../shared/board/marks.ts';
import { extentOf, type Grid, glyphsIn } from '../../../shared/grids/glyph.ts';
import type { PageGlyph } from './collect-glyphs.ts';
import { bonusInLabel } from './letters.ts';
import { ancestorsOf, commonAncestors, isVisible, measure, parentOf, styleOf, walk } from './page-tree.ts';

interface Marks {
  bonus?: Bonus;
  numbers: number[];
}

/** No game with bonuses has a larger board, and reading a tile's styles is slow. */
const MAX_TILES = 150;
/** As in `double-word`, `bonus-dl` or `data-bonus="3W"`. A bare `tl` or `tw` is as likely a corner or a prefix. */
const NAMED_BONUS =
  /(?:(double|triple|quad)\w*[-_ ]?(l)etter|(double|triple|quad)\w*[-_ ]?(w)ord|(?:bonus|multiplier|premium)[-_=]+([234dtq])([lw])\b)/i;

/** The board's text, with the marks of its tiles. */
export function markedBoardOf(grid: Grid<PageGlyph>): string {
  const glyphs = glyphsIn(grid);
  const marks = glyphs.length <= MAX_TILES ? marksOf(glyphs) : new Map<PageGlyph, Marks>();
  const hasValues = areValues([...marks].map(([{ text }, { numbers }]) => ({ text, numbers })));
  function cellOf(glyph: PageGlyph): string {
    const { bonus, numbers: [value] = [] } = marks.get(glyph) ?? {};
    return joinMarks({ letters: glyph.text, value: hasValues ? value : undefined, bonuses: bonus ? [bonus] : [] });
  }
  return joinBoard(grid.map((row) => row.map((glyph) => (glyph ? cellOf(glyph) : BLOCKED))));
}

function marksOf(glyphs: PageGlyph[]): Map<PageGlyph, Marks> {
  const marks = new Map(glyphs.map((glyph): [PageGlyph, Marks] => [glyph, { numbers: [] }]));
  const inside = new Map<Element, PageGlyph[]>();
  for (const glyph of glyphs)
    for (const holder of ancestorsOf(glyph.anchor))
      inside.set(holder, [...(inside.get(holder)?.slice(0, 1) ?? []), glyph]);
  /** The tile that an element is a part of: the nearest holder of a letter, if it holds only one. */
  function tileOf(element: Element): PageGlyph | undefined {
    const held = ancestorsOf(element)
      .map((holder) => inside.get(holder))
      .find(Boolean);
    return held?.length === 1 ? held[0] : undefined;
  }
  /** Labels may be a layer of their own, over the tiles. */
  function tileUnder(element: Element): PageGlyph | undefined {
    const { x, y } = measure(element);
    const distanceOf = (glyph: PageGlyph) => Math.hypot(glyph.x - x, glyph.y - y);
    return glyphs
      .filter((glyph) => distanceOf(glyph) < extentOf(glyph) * 0.75)
      .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
  }
  function note(glyph: PageGlyph | undefined, text: string, bonus = bonusInLabel(text)): void {
    const own = glyph && marks.get(glyph);
    if (own && bonus) own.bonus ??= bonus;
    else own?.numbers.push(...(text.match(/\d+/g) ?? []).map(Number));
  }

  const [board] = commonAncestors(glyphs.map(({ anchor }) => anchor));
  walk(board ?? document, {
    root() {},
    text(node) {
      const bonus = bonusInLabel(node.data);
      const element = bonus || /\d/.test(node.data) ? parentOf(node) : null;
      if (element && isVisible(element)) note(tileOf(element) ?? (bonus && tileUnder(element)), node.data, bonus);
    },
    element(element) {
      const glyph = tileOf(element);
      if (!glyph || !isVisible(element)) return;
      for (const pseudo of ['::before', '::after'])
        note(glyph, /^"([^"]*)"/.exec(styleOf(element, pseudo).content)?.[1] ?? '');
      note(glyph, '', bonusInAttributes(element));
    },
  });
  return marks;
}

function bonusInAttributes(element: Element): Bonus | undefined {
  const text = element
    .getAttributeNames()
    .filter((name) => /^(class|data-|aria-label|title|alt)/.test(name))
    .map((name) => `${name}=${element.getAttribute(name)}`);
  const [times, of] = NAMED_BONUS.exec(text.join(' '))?.slice(1).filter(Boolean) ?? [];
  return times ? bonusNamed(times[0] + of) : undefined;
}
