/** The fonts that letters are compared with: plain, geometric, rounded, narrow, slab, serif, fixed and handwritten. */
const FILES = import.meta.glob<string>(
  '/node_modules/@fontsource/{roboto,montserrat,jost,nunito,oswald,roboto-slab,pt-serif,roboto-mono,courier-prime,comic-neue}/files/*-{latin,latin-ext}-{400,700}-normal.woff2',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

declare const fonts: FontFaceSet;

export interface Font {
  weight: string;
  /** As CSS lists them. A letter of another script comes from the system's own fonts. */
  families: string;
}

export async function loadFonts(): Promise<Font[]> {
  const loading = Object.entries(FILES).map(async ([path, url]) => {
    const [, family, subset, weight] = /([\w-]+)-(latin|latin-ext)-(\d+)-normal/.exec(path) ?? [];
    fonts.add(await new FontFace(`${family}-${subset}`, await (await fetch(url)).arrayBuffer(), { weight }).load());
    const fallback = /serif|slab|courier/.test(family) ? 'serif' : 'sans-serif';
    return subset === 'latin' ? { weight, families: `${family}-latin, ${family}-latin-ext, ${fallback}` } : [];
  });
  return (await Promise.all(loading)).flat();
}
