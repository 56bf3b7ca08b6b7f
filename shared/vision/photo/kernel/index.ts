// The letter net's convolution, in AssemblyScript for its vectors. No access is checked. Channels are worked on four at a
// time, so every block has room for three floats more than it was asked for.

const FLOAT: usize = 4;
const VECTOR: usize = 16;

/** The inputs of one place that aren't 0, and the addresses of their weights. */
let amounts: usize = 0;
let starts: usize = 0;

export function reserve(floats: i32): usize {
  return heap.alloc(floats * FLOAT + VECTOR);
}

/** `mostInputs` is how many any layer has for one place. */
export function prepare(mostInputs: i32): void {
  amounts = reserve(mostInputs);
  starts = reserve(mostInputs);
}

/**
 * One place of a layer's output, whose window has that top and left. Values are by row, column and channel. `layer` has
 * the biases, and then the weights by row, column, input channel and channel, so that an input of 0 is skipped in one step.
 */
export function convolve(
  values: usize,
  side: i32,
  inputs: i32,
  layer: usize,
  kernel: i32,
  channels: i32,
  top: i32,
  left: i32,
  sums: usize,
  isRectified: bool,
): void {
  const bytes = channels * FLOAT;
  let gathered: usize = 0;
  for (let row = max(0, top); row < min(side, top + kernel); row++) {
    const end = (row * side + min(side, left + kernel)) * inputs;
    const shift = ((row - top) * kernel - left - row * side) * inputs + 1;
    for (let at = (row * side + max(0, left)) * inputs; at < end; at++) {
      const value = load<f32>(values + at * FLOAT);
      store<f32>(amounts + gathered, value);
      store<usize>(starts + gathered, layer + (at + shift) * bytes);
      gathered += select<usize>(FLOAT, 0, value !== 0);
    }
  }
  v128.store(amounts + gathered, f32x4.splat(0));
  v128.store(starts + gathered, i32x4.splat(<i32>layer));

  memory.copy(sums, layer, bytes);
  for (let input: usize = 0; input < gathered; input += VECTOR) addFour(sums, bytes, input);
  if (!isRectified) return;
  for (let at = sums; at < sums + bytes; at += VECTOR) v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
}

/** This is where the time goes. Four inputs at once spare most of the loads and stores of the sums. */
function addFour(sums: usize, bytes: usize, input: usize): void {
  const a = v128.load32_splat(amounts + input);
  const b = v128.load32_splat(amounts + input, 4);
  const c = v128.load32_splat(amounts + input, 8);
  const d = v128.load32_splat(amounts + input, 12);
  const ofA = load<usize>(starts + input);
  const ofB = load<usize>(starts + input, 4);
  const ofC = load<usize>(starts + input, 8);
  const ofD = load<usize>(starts + input, 12);
  for (let at: usize = 0; at < bytes; at += VECTOR) {
    const first = f32x4.add(f32x4.mul(a, v128.load(ofA + at)), f32x4.mul(b, v128.load(ofB + at)));
    const second = f32x4.add(f32x4.mul(c, v128.load(ofC + at)), f32x4.mul(d, v128.load(ofD + at)));
    v128.store(sums + at, f32x4.add(v128.load(sums + at), f32x4.add(first, second)));
  }
}
