import { imageDimensionsFromData } from 'image-dimensions';
import { fail } from '../../../shared/errors.ts';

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

export function drawingContext(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  return context ?? fail('internal', { reason: 'there is no canvas' });
}
