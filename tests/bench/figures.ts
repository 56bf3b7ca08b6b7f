export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median of what `measure` returns, run after run. */
export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return median(values);
}

export async function millisecondsFor(action) {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export function report(what, value, unit) {
  console.log(`${what.padEnd(76)}${Number(value.toPrecision(3)).toLocaleString('en').padStart(10)} ${unit}`);
}
