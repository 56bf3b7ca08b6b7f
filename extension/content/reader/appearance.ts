import { parentOf, styleOf } from './page-tree.ts';

interface Inherited {
  opacity: number;
  /** Undefined while no ancestor has a transform. */
  transform?: DOMMatrix;
}

/** What an element's ancestors do to it. Tiles share most of theirs, so each is looked at once in a reading. */
export class Appearance {
  readonly #known = new Map<Element, Inherited>();

  opacityOf(element: Element): number {
    return this.#inherited(element).opacity;
  }

  /** How large the element is drawn beside its untransformed size: 0 for a face seen edge-on, or from behind. */
  scaleOf(element: Element): number {
    const { transform } = this.#inherited(element);
    if (!transform) return 1;
    const { m11, m12, m21, m22 } = transform;
    const area = m11 * m22 - m12 * m21;
    // A flat mirror image is still read: some boards are flipped and their tiles flipped back.
    return transform.is2D ? Math.sqrt(Math.abs(area)) : Math.sqrt(Math.max(0, area));
  }

  #inherited(element: Element): Inherited {
    let known = this.#known.get(element);
    if (!known) {
      const parent = parentOf(element);
      const outer = parent ? this.#inherited(parent) : { opacity: 1 };
      const style = styleOf(element);
      const own = ownTransform(style);
      known = {
        opacity: outer.opacity * Number(style.opacity || 1),
        transform: own && outer.transform ? outer.transform.multiply(own) : (own ?? outer.transform),
      };
      this.#known.set(element, known);
    }
    return known;
  }
}

function ownTransform({ transform, rotate }: CSSStyleDeclaration): DOMMatrix | undefined {
  const [, axis, angle] = /^([xy]) (\S+)$/.exec(rotate) ?? [];
  const steps = [axis && `rotate${axis.toUpperCase()}(${angle})`, transform.startsWith('matrix') && transform];
  return steps.some(Boolean) ? new DOMMatrix(steps.filter(Boolean).join(' ')) : undefined;
}
