import type { Box } from '../grids/glyph.ts';

/** Red, green, blue and alpha for each pixel, row after row. A browser's `ImageData` is one. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** One value for each pixel, row after row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** Pixels that touch, at a side or a corner. */
export interface Region extends Box {
  readonly label: number;
  readonly area: number;
}

/** The regions of pixels whose values reach the threshold. `labels` says which region each pixel is in, or 0. */
export function findRegions({ width, height, values }: Plane, threshold: number) {
  const labels = new Int32Array(values.length);
  const regions: Region[] = [];
  const pending: number[] = [];

  function fill(seed: number, label: number): Region {
    let [left, right, top, bottom, area] = [width, 0, height, 0, 0];
    labels[seed] = label;
    for (let pixel: number | undefined = seed; pixel !== undefined; pixel = pending.pop()) {
      const y = (pixel / width) | 0;
      const x = pixel - y * width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
      area++;
      for (let row = Math.max(0, y - 1); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(0, x - 1); column <= x + 1 && column < width; column++) {
          const next = row * width + column;
          if (values[next] < threshold || labels[next] !== 0) continue;
          labels[next] = label;
          pending.push(next);
        }
      }
    }
    return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top, label, area };
  }

  for (let pixel = 0; pixel < values.length; pixel++) {
    if (values[pixel] >= threshold && labels[pixel] === 0) regions.push(fill(pixel, regions.length + 1));
  }
  return { regions, labels };
}
