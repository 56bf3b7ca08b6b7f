// The first pass over a page: everything that might be a tile's letter, from every kind of source.
import { exactLetter, letterInClass, letterInLabel, letterInText, letterInUrl, spacedLetters } from './letters.ts';
import { isFrame, nearViewport, parentOf, type Root, styleOf, walk } from './page-tree.ts';

export interface GlyphSource {
  /** Empty for an element that could be a tile without a letter. */
  text: string;
  element: Element;
  /** Lettering is drawn for the player. A label only describes an element, and gives way to lettering on it. */
  role: 'lettering' | 'label';
  /** Where the letter is a text node, or part of one. */
  span?: { node: Text; start: number; end: number; isShared: boolean };
  pseudo?: '::before' | '::after';
}

export interface PageSurvey {
  sources: GlyphSource[];
  roots: Root[];
  /** Frames whose content this script may not see. */
  closedFrames: HTMLIFrameElement[];
}

const MIN_TILE_SIDE = 12;
const MAX_TILE_SIDE = 400;
/** Reading styles is the slow part, so on a huge page only this many empty boxes get it. */
const MAX_STYLE_READS = 2500;

export function survey(start: Root | Element): PageSurvey {
  const found: PageSurvey = { sources: [], roots: [], closedFrames: [] };
  const wordless: Element[] = [];
  walk(start, {
    root: (root) => found.roots.push(root),
    text: (node) => addText(node, found.sources),
    element(element, name) {
      const frame = isFrame(name) ? (element as HTMLIFrameElement) : undefined;
      if (frame && !frame.contentDocument) found.closedFrames.push(frame);
      const source = (name === 'input' || name === 'textarea' ? inputValueOf(element) : undefined) ?? labelOf(element);
      if (source) found.sources.push(source);
      if (source?.role !== 'lettering' && isWordless(element)) wordless.push(element);
    },
  });
  for (const element of tileSizedAmong(wordless)) found.sources.push(styledLetterOf(element));
  return found;
}

function addText(node: Text, sources: GlyphSource[]): void {
  const { data } = node;
  const text = letterInText(data);
  const spaced = text ? [] : spacedLetters(data);
  const element = text || spaced.length > 0 ? parentOf(node) : null;
  if (!element || element.localName === 'textarea') return;
  for (const { text, start, end } of spaced) {
    sources.push({ text, element, role: 'lettering', span: { node, start, end, isShared: true } });
  }
  if (!text) return;
  const previous = sources[sources.length - 1];
  if (/^u$/i.test(text) && /^q$/i.test(previous?.text) && spellsQu(previous.element, element)) previous.text = 'QU';
  else sources.push({ text, element, role: 'lettering', span: { node, start: 0, end: data.length, isShared: false } });
}

/** As in `Q<small>u</small>`. */
function spellsQu(q: Element, u: Element): boolean {
  const holder = q.contains(u) ? q : q.parentElement;
  return holder?.contains(u) === true && /^[\s\d]*Q\s*u[\s\d]*$/i.test(holder.textContent ?? '');
}

function inputValueOf(element: Element): GlyphSource | undefined {
  const { type, value } = element as HTMLInputElement;
  const text = /^(text|textarea|button|submit|search)$/.test(type) ? letterInText(value) : undefined;
  return text ? { text, element, role: 'lettering' } : undefined;
}

function labelOf(element: Element): GlyphSource | undefined {
  if (!element.hasAttributes()) return undefined;
  let best: { text: string; trust: number } | undefined;
  for (const name of element.getAttributeNames()) {
    const reader = LABEL_READERS.find(({ attribute }) => attribute.test(name));
    if (!reader || reader.trust <= (best?.trust ?? 0) || (reader.on && !reader.on.test(element.localName))) continue;
    const text = reader.read(element.getAttribute(name) ?? '');
    if (text) best = { text, trust: reader.trust };
  }
  return best && { text: best.text, element, role: 'label' };
}

const LABEL_READERS = [
  { trust: 2, attribute: /^class$/, read: letterInClass },
  { trust: 6, attribute: /^(data-.*)?(letter|char|glyph)/, read: letterInText },
  { trust: 5, attribute: /^(alt|aria-label|title)$/, read: letterInLabel },
  { trust: 4, attribute: /^(src|href|xlink:href)$/, on: /^(img|image|use|input)$/, read: letterInUrl },
  { trust: 1, attribute: /^(data-(?!col|row|file|[xy]$)|value$)/, on: /^(?!input)/, read: exactLetter },
];

/** Holds no letters as text, though it may hold a number or an inner box. */
function isWordless(element: Element): boolean {
  if (element.childElementCount > 2 || element.firstElementChild?.firstElementChild) return false;
  return !element.shadowRoot && !/\p{L}/u.test(element.textContent ?? '');
}

function tileSizedAmong(elements: Element[]): Element[] {
  const fits = (side: number) => side >= MIN_TILE_SIDE / 4 && side <= MAX_TILE_SIDE;
  return nearViewport(elements, MAX_STYLE_READS, (element) => element).filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    return fits(width) && fits(height) && height >= MIN_TILE_SIDE && width < height * 6;
  });
}

function styledLetterOf(element: Element): GlyphSource {
  for (const pseudo of ['::before', '::after'] as const) {
    const text = letterInText(/^"([^"]*)"/.exec(styleOf(element, pseudo).content)?.[1] ?? '');
    if (text) return { text, element, role: 'lettering', pseudo };
  }
  const text = letterInUrl(/url\("([^"]*)"/.exec(styleOf(element).backgroundImage)?.[1] ?? '');
  return { text: text ?? '', element, role: 'label' };
}
