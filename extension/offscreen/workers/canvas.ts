// The recogniser's two needs of a browser: decoding an image, and drawing a font.

import { imageDimensionsFromData } from 'image-dimensions';
import { fail } from '../../../shared/errors.ts';
import type { Font } from '../../../shared/vision/templates.ts';

const MAX_MEGABYTES = 30;
const MAX_MEGAPIXELS = 50;
/** A larger image is scaled down to this many pixels, which is still more than a 4K screen has. */
const WORKING_PIXELS = 9e6;
/** Shows through a transparent image, whose letters may be black or white. */
const BACKDROP = '#808080';

/** The size is checked from the header, since a small file can decode to gigabytes. */
export async function decodeImage(file: Blob): Promise<ImageData> {
  const tooLarge = () => fail('imageTooLarge', { megabytes: MAX_MEGABYTES, megapixels: MAX_MEGAPIXELS });
  if (file.size > MAX_MEGABYTES * 2 ** 20) tooLarge();
  const header = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()));
  if (!header || header.type === 'heic') fail('imageUnsupported', {});
  if (header.width * header.height > MAX_MEGAPIXELS * 1e6) tooLarge();

  const bitmap = await createImageBitmap(file).catch(() => fail('imageDamaged', {}));
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (bitmap.width * bitmap.height)));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const context = drawingContext(width, height);
  context.fillStyle = BACKDROP;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

function drawingContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context ?? fail('internal', { reason: 'there is no canvas' });
}

/** The fonts that letters are compared with: plain, geometric, rounded, narrow, slab, serif, fixed and handwritten. */
const FILES = import.meta.glob<string>(
  '/node_modules/@fontsource/{roboto,montserrat,jost,nunito,oswald,roboto-slab,pt-serif,roboto-mono,courier-prime,comic-neue}/files/*-{latin,latin-ext}-{400,700}-normal.woff2',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

declare const fonts: FontFaceSet;

const FONT_PIXELS = 40;
const [WIDTH, HEIGHT, BASELINE] = [112, 72, 50];

export async function loadFonts(): Promise<Font[]> {
  const loading = Object.entries(FILES).map(async ([path, url]) => {
    const [, family, subset, weight] = /([\w-]+)-(latin|latin-ext)-(\d+)-normal/.exec(path) ?? [];
    fonts.add(await new FontFace(`${family}-${subset}`, await (await fetch(url)).arrayBuffer(), { weight }).load());
    const fallback = /serif|slab|courier/.test(family) ? 'serif' : 'sans-serif';
    // A letter of another script comes from the system's own fonts.
    return subset === 'latin' ? fontOf(weight, `${family}-latin, ${family}-latin-ext, ${fallback}`) : [];
  });
  return (await Promise.all(loading)).flat();
}

function fontOf(weight: string, families: string): Font {
  let context: OffscreenCanvasRenderingContext2D | undefined;
  return ({ written, isUnderlined }) => {
    // It is set at the first use, when the font's other subset has loaded too.
    context ??= Object.assign(drawingContext(WIDTH, HEIGHT), {
      textAlign: 'center',
      font: `${weight} ${FONT_PIXELS}px ${families}`,
    });
    context.clearRect(0, 0, WIDTH, HEIGHT);
    context.fillText(written, WIDTH / 2, BASELINE);
    if (isUnderlined) {
      const { width } = context.measureText(written);
      context.fillRect((WIDTH - width) / 2, BASELINE + 1, width, FONT_PIXELS * 0.08);
    }
    const { data } = context.getImageData(0, 0, WIDTH, HEIGHT);
    const values = new Uint8Array(WIDTH * HEIGHT);
    for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = data[pixel * 4 + 3];
    return { width: WIDTH, height: HEIGHT, values };
  };
}
