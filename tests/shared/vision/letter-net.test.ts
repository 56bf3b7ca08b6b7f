import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LetterNet } from '../../../shared/vision/photo/letter-net.ts';
import * as design from '../../../shared/vision/photo/net-design.ts';

const { FARTHEST_SHADE, LAYERS, LEAST_SPREAD, RIM_PIXELS, VIEW_PIXELS } = design;
const FILE = readFileSync('scripts/lib/letter-net/weights.bin');

const upTo = (count) => [...Array(count).keys()];
const meanOf = (values) => values.reduce((a, b) => a + b) / values.length;

function standardised(view) {
  const isInner = (at) => at >= RIM_PIXELS && at < VIEW_PIXELS - RIM_PIXELS;
  const inner = view.filter((_, pixel) => isInner(pixel % VIEW_PIXELS) && isInner(Math.floor(pixel / VIEW_PIXELS)));
  const mean = meanOf(inner);
  const spread = Math.sqrt(meanOf(inner.map((value) => (value - mean) ** 2))) + LEAST_SPREAD;
  return view.map((value) => Math.max(-FARTHEST_SHADE, Math.min(FARTHEST_SHADE, (value - mean) / spread)));
}

/** Straight from the file, one product at a time. */
function plainLook(view) {
  let [values, side, inputs, start] = [standardised(view), VIEW_PIXELS, 1, 0];
  for (const layer of LAYERS) {
    const { kernel, stride, margin, channels } = layer;
    const [count, places] = [kernel * kernel * inputs, Math.floor((side + 2 * margin - kernel) / stride) + 1];
    values = upTo(places * places * channels).map((output) => {
      const [place, channel] = [Math.floor(output / channels), output % channels];
      let sum = 0;
      for (let at = 0; at < count; at++) {
        const row = Math.floor(place / places) * stride - margin + Math.floor(at / inputs / kernel);
        const column = (place % places) * stride - margin + (Math.floor(at / inputs) % kernel);
        if (Math.min(row, column) < 0 || Math.max(row, column) >= side) continue;
        const weight = FILE.readInt8(start + channels * 8 + channel * count + at);
        sum += weight * values[(row * side + column) * inputs + (at % inputs)];
      }
      const value = sum * FILE.readFloatLE(start + channel * 4) + FILE.readFloatLE(start + (channels + channel) * 4);
      return layer === LAYERS.at(-1) ? value : Math.max(0, value);
    });
    [side, inputs, start] = [places, channels, start + channels * (8 + count)];
  }
  return values;
}

test('the kernel gives what plain sums give, whatever it looked at before', () => {
  const net = new LetterNet(FILE);
  const views = fc.array(fc.nat(255), { minLength: VIEW_PIXELS ** 2, maxLength: VIEW_PIXELS ** 2 });
  fc.assert(
    fc.property(views, (view) => {
      expect([...net.look(view)]).toEqual(plainLook(view).map((odds) => expect.closeTo(odds, 2)));
    }),
    { numRuns: 5, endOnFailure: true },
  );
});
