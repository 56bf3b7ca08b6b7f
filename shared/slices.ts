/** Long work, written as a generator that yields the fraction done wherever it may be paused. */
export type Sliced<Result> = Generator<number, Result, void>;

export interface SliceOptions {
  /** Aborting rejects the promise with the signal's reason. */
  signal?: AbortSignal;
  /** Called between slices with the fraction done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export function runToEnd<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const SLICE_MS = 10;

/** Runs the work to its end, letting other events, a cancel among them, in between slices. */
export async function runInSlices<Result>(work: Sliced<Result>, options: SliceOptions = {}): Promise<Result> {
  let sliceEnd = Date.now() + SLICE_MS;
  for (;;) {
    options.signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (Date.now() < sliceEnd) continue;
    options.onProgress?.(step.value);
    await nextTask();
    sliceEnd = Date.now() + SLICE_MS;
  }
}

/** `setTimeout` would add 4 ms to each slice, and `scheduler.yield` starves incoming messages. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Options for the part of some work that takes its progress from one fraction to another. */
export function stageOf({ signal, onProgress }: SliceOptions, from: number, to: number): SliceOptions {
  return { signal, onProgress: (done) => onProgress?.(from + done * (to - from)) };
}
