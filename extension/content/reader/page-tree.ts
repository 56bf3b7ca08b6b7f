// The page as it is drawn: through shadow roots, slots and same-origin frames.
// Nodes of another frame fail `instanceof`, so kinds are told by `nodeType` and `localName`.
import { type Box, boxOf } from '../../../shared/grids/glyph.ts';
import { openOrClosedShadowRoot } from '../../messaging/browsers.ts';

/** Something with a place on the screen: an element, or a part of a node such as a range of its text. */
export type Anchor = Element | Pick<Range, 'startContainer' | 'getBoundingClientRect'>;

export type Root = Document | ShadowRoot;

const NEVER_DRAWN = new Set(['head', 'script', 'style', 'noscript', 'template', 'select', 'datalist', 'defs', 'title']);

/** The element that holds Dawgle's own panel, which must never be read as a board. */
export const OWN_ELEMENT = 'dawgle-panel';

export interface Visitor {
  /** The name is passed along because every look at a node is slow, and a page can have 100,000. */
  element(element: Element, name: string): void;
  text(node: Text): void;
  root(root: Root): void;
}

export function walk(start: Root | Element, visitor: Visitor): void {
  if (start.nodeType !== Node.ELEMENT_NODE) visitor.root(start as Root);
  const walker = document.createTreeWalker(start, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  for (let node: Node | null = start; node; node = walker.nextNode()) {
    const { nodeType } = node;
    if (nodeType === Node.TEXT_NODE) visitor.text(node as Text);
    if (nodeType !== Node.ELEMENT_NODE) continue;
    const element = node as Element;
    const name = element.localName;
    if (NEVER_DRAWN.has(name) || name === OWN_ELEMENT) {
      // From its last descendant, the next node is the one after it.
      while (walker.lastChild());
      continue;
    }
    visitor.element(element, name);
    const inner = innerRootOf(element, name);
    if (inner) walk(inner, visitor);
  }
}

export function isFrame(name: string): boolean {
  return name === 'iframe' || name === 'frame';
}

function innerRootOf(element: Element, name: string): Root | null {
  if (isFrame(name)) return (element as HTMLIFrameElement).contentDocument;
  // Asking for a closed root is slow, so it is done only for custom elements and for empty blocks.
  const mayHideOne = name.includes('-') || (name === 'div' && !element.firstChild && element.id);
  if (!mayHideOne || !('offsetWidth' in element)) return element.shadowRoot;
  return element.shadowRoot ?? openOrClosedShadowRoot(element as HTMLElement);
}

/** The element that the node is drawn inside, within its own document. */
export function parentOf(node: Element | Text): Element | null {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

export function styleOf(element: Element, pseudo?: string): CSSStyleDeclaration {
  return (element.ownerDocument.defaultView ?? window).getComputedStyle(element, pseudo);
}

export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

export function nodeOf(anchor: Anchor): Node {
  return 'startContainer' in anchor ? anchor.startContainer : anchor;
}

/** Where the anchor is now, in this frame's viewport, even if it lies in a frame inside this one. */
export function measure(anchor: Anchor): Box {
  let box = boxOf(anchor.getBoundingClientRect());
  for (let owner = nodeOf(anchor).ownerDocument; owner && owner !== document; ) {
    const frame = owner.defaultView?.frameElement as HTMLElement | null | undefined;
    if (!frame) break;
    const { left, top, width } = frame.getBoundingClientRect();
    const { paddingLeft, paddingTop } = styleOf(frame);
    const scale = width / frame.offsetWidth || 0;
    box = {
      x: left + (frame.clientLeft + Number.parseFloat(paddingLeft) + box.x) * scale,
      y: top + (frame.clientTop + Number.parseFloat(paddingTop) + box.y) * scale,
      width: box.width * scale,
      height: box.height * scale,
    };
    owner = frame.ownerDocument;
  }
  return box;
}

/** From the node's own element up to the root of its document. */
export function ancestorsOf(anchor: Anchor): Element[] {
  const node = nodeOf(anchor);
  const ancestors: Element[] = [];
  const first = node.nodeType === Node.TEXT_NODE ? parentOf(node as Text) : (node as Element);
  for (let element = first; element; element = parentOf(element)) ancestors.push(element);
  return ancestors;
}

/** The innermost element that holds all the anchors, followed by its ancestors. */
export function commonAncestors(anchors: readonly Anchor[]): Element[] {
  return anchors.map(ancestorsOf).reduce((shared, chain) => shared.filter((element) => chain.includes(element)));
}

const RUN_LENGTH = 8;
/** In pixels: enough for the far end of the largest board, when its near end is in view. */
const MAX_DISTANCE = 3600;
/** Beyond this an element is no likelier for being larger, and may be a paragraph. */
const LARGE_TILE = 48;

/**
 * All the items or, if there are over `limit`, the large ones near the viewport, in their order. Measuring is the slow
 * part of reading a huge page. Neighbours in a document are mostly neighbours on the screen, so each run of them is
 * judged by its two ends. Size counts so that a sea of small letters can't crowd a board out.
 */
export function nearViewport<Item>(items: Item[], limit: number, elementOf: (item: Item) => Element): Item[] {
  if (items.length <= limit) return items;
  const costs = Array.from({ length: Math.ceil(items.length / RUN_LENGTH) + 1 }, (_, run) => {
    const { top, height } = elementOf(items[Math.min(run * RUN_LENGTH, items.length - 1)]).getBoundingClientRect();
    const distance = Math.max(0, Math.abs(top - innerHeight / 2) - innerHeight / 2);
    return height === 0 || distance > MAX_DISTANCE
      ? Infinity
      : (distance + innerHeight) / Math.min(height, LARGE_TILE) ** 2;
  });
  return costs
    .slice(1)
    .map((end, run) => ({ start: run * RUN_LENGTH, cost: Math.min(costs[run], end) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, limit / RUN_LENGTH)
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start }) => items.slice(start, start + RUN_LENGTH));
}
