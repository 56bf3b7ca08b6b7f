// The page as it is drawn: through shadow roots, slots and same-origin frames.
// Nodes of another frame fail `instanceof`, so kinds are told by `nodeType` and `localName`.
import { type Box, boxOf } from './glyph.ts';

/** Something with a place on the screen. */
export type Anchor = Element | Range;

export type Root = Document | ShadowRoot;

const NEVER_DRAWN = new Set(['head', 'script', 'style', 'noscript', 'template', 'select', 'datalist', 'defs', 'title']);

/** The element that holds Dawgle's own panel, which must never be read as a board. */
export const OWN_ELEMENT = 'dawgle-panel';

export interface Visitor {
  element(element: Element): void;
  text(node: Text): void;
  root(root: Root): void;
}

export function walk(start: Root | Element, visitor: Visitor): void {
  const pending: Node[] = [start];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.nodeType === Node.TEXT_NODE) visitor.text(node as Text);
    else if (node.nodeType === Node.ELEMENT_NODE) {
      const element = node as Element;
      if (NEVER_DRAWN.has(element.localName) || element.localName === OWN_ELEMENT) continue;
      visitor.element(element);
      const inner = innerRootOf(element);
      if (inner) pending.push(inner);
    } else if (node.nodeType === Node.DOCUMENT_NODE || node.nodeType === Node.DOCUMENT_FRAGMENT_NODE) {
      visitor.root(node as Root);
    }
    for (let child = node.lastChild; child; child = child.previousSibling) pending.push(child);
  }
}

export function isFrame(element: Element): element is HTMLIFrameElement {
  return element.localName === 'iframe' || element.localName === 'frame';
}

function innerRootOf(element: Element): Root | null {
  if (isFrame(element)) return element.contentDocument;
  // Asking for a closed root is slow, so it is done only for custom elements and for empty blocks.
  const mayHideOne =
    element.localName.includes('-') || (element.localName === 'div' && !element.firstChild && element.id);
  if (element.shadowRoot || !mayHideOne || !('offsetWidth' in element)) return element.shadowRoot;
  return chrome.dom.openOrClosedShadowRoot(element as HTMLElement);
}

/** The element that the node is drawn inside, within its own document. */
export function parentOf(node: Element | Text): Element | null {
  return node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;
}

export function styleOf(element: Element, pseudo?: string): CSSStyleDeclaration {
  return (element.ownerDocument.defaultView ?? window).getComputedStyle(element, pseudo);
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
