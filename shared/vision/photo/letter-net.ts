// A small convolutional net that reads one cell of a photo, through grain, glare and the tiles around it.
//
// Its file has, for each layer, a 32-bit float for each channel's scale, one for each channel's bias, and then each
// channel's weights as signed bytes, by row, column and input channel.
/// <reference path="../../assemblyscript.d.ts" />
import { viewOf } from '../../formats/bytes.ts';
import kernelBytes from './kernel/index.ts?assemblyscript';
import { FARTHEST_SHADE, LAYERS, LEAST_SPREAD, RIM_PIXELS, VIEW_PIXELS } from './net-design.ts';

interface Kernel {
  readonly memory: WebAssembly.Memory;
  reserve(floats: number): number;
  prepare(mostInputs: number): void;
  convolve(
    values: number,
    side: number,
    inputs: number,
    layer: number,
    kernel: number,
    channels: number,
    top: number,
    left: number,
    sums: number,
    isRectified: boolean,
  ): void;
}

type Layer = (typeof LAYERS)[number] & {
  readonly inputs: number;
  /** Of its input and of its output, which are square. */
  readonly side: number;
  readonly places: number;
  /** Addresses in the kernel. */
  readonly parameters: number;
  readonly output: number;
};

const FLOAT = Float32Array.BYTES_PER_ELEMENT;

const inputsOf = (index: number) => LAYERS[index - 1]?.channels ?? 1;

export const NET_BYTES = LAYERS.reduce(
  (sum, { kernel, channels }, index) => sum + channels * (8 + kernel * kernel * inputsOf(index)),
  0,
);

export class LetterNet {
  readonly #kernel = new WebAssembly.Instance(new WebAssembly.Module(kernelBytes())).exports as unknown as Kernel;
  readonly #input = this.#kernel.reserve(VIEW_PIXELS ** 2);
  readonly #layers: Layer[] = [];

  constructor(file: Uint8Array) {
    const view = viewOf(file);
    let start = 0;
    for (const [index, layer] of LAYERS.entries()) {
      const { kernel, stride, margin, channels } = layer;
      const [inputs, side] = [inputsOf(index), this.#layers.at(-1)?.places ?? VIEW_PIXELS];
      const count = kernel * kernel * inputs;
      const places = Math.floor((side + 2 * margin - kernel) / stride) + 1;
      const parameters = this.#kernel.reserve((1 + count) * channels);
      const floats = this.#floatsAt(parameters, (1 + count) * channels);
      for (let channel = 0; channel < channels; channel++) {
        const scale = view.getFloat32(start + channel * FLOAT, true);
        floats[channel] = view.getFloat32(start + (channels + channel) * FLOAT, true);
        for (let at = 0; at < count; at++)
          floats[(1 + at) * channels + channel] = scale * view.getInt8(start + channels * 8 + channel * count + at);
      }
      start += channels * (8 + count);
      const output = this.#kernel.reserve(places * places * channels);
      this.#layers.push({ ...layer, inputs, side, places, parameters, output });
    }
    this.#kernel.prepare(Math.max(...this.#layers.map(({ kernel, inputs }) => kernel * kernel * inputs)));
  }

  /** For each output that net-design.ts lists, the logarithm of its odds. */
  look(view: ArrayLike<number>): Float32Array {
    this.#floatsAt(this.#input, VIEW_PIXELS ** 2).set(standardised(view));
    const last = this.#layers[LAYERS.length - 1];
    let values = this.#input;
    for (const layer of this.#layers) {
      const { kernel, stride, margin, channels, inputs, side, places, parameters, output } = layer;
      for (let place = 0; place < places * places; place++) {
        const top = Math.floor(place / places) * stride - margin;
        const left = (place % places) * stride - margin;
        const sums = output + place * channels * FLOAT;
        this.#kernel.convolve(values, side, inputs, parameters, kernel, channels, top, left, sums, layer !== last);
      }
      values = output;
    }
    return this.#floatsAt(values, last.channels).slice();
  }

  /** Good until the next `reserve`, which may move the memory. */
  #floatsAt(address: number, count: number): Float32Array {
    return new Float32Array(this.#kernel.memory.buffer, address, count);
  }
}

function standardised(view: ArrayLike<number>): Float32Array {
  let [sum, squares] = [0, 0];
  for (let row = RIM_PIXELS; row < VIEW_PIXELS - RIM_PIXELS; row++) {
    for (let column = RIM_PIXELS; column < VIEW_PIXELS - RIM_PIXELS; column++) {
      sum += view[row * VIEW_PIXELS + column];
      squares += view[row * VIEW_PIXELS + column] ** 2;
    }
  }
  const count = (VIEW_PIXELS - 2 * RIM_PIXELS) ** 2;
  const mean = sum / count;
  const spread = Math.sqrt(Math.max(0, squares / count - mean * mean)) + LEAST_SPREAD;
  const values = new Float32Array(view.length);
  for (let pixel = 0; pixel < values.length; pixel++)
    values[pixel] = Math.max(-FARTHEST_SHADE, Math.min(FARTHEST_SHADE, (view[pixel] - mean) / spread));
  return values;
}
