import type { CompileJob } from './compile-job.ts';

/** The same job with each of its files in another form. */
export async function mapJobFiles<From extends object, To>(
  job: CompileJob<From>,
  convert: (file: From) => To | Promise<To>,
): Promise<CompileJob<To>> {
  const all = (files: From[]) => Promise.all(files.map(convert));
  const tiles = typeof job.tiles === 'string' ? job.tiles : await convert(job.tiles);
  return { ...job, tiles, files: await all(job.files), exclude: await all(job.exclude) };
}
