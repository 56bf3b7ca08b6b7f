// A worker for one heavy job on a dictionary, so that none holds up a search. It is thrown away afterwards.
import { expose } from 'comlink';
import { Dictionary } from '../../../shared/dawg/dictionary.ts';
import type { Bytes } from '../../../shared/formats/bytes.ts';
import { readDawg, writeDawg } from '../../../shared/formats/dawg-file.ts';
import { type CompileJob, describeFile, previewJob, runJob } from '../../../shared/wordlist/compile-job.ts';
import { transferErrorsAsProblems } from '../../messaging/transfer-errors.ts';

const api = {
  preview: previewJob,
  compile: (job: CompileJob, onProgress: (fraction: number) => void) => runJob(job, { onProgress }),
  check: async (file: Bytes) => describeFile(await readDawg(file), file),

  async renamed(file: Bytes, name: string): Promise<Bytes> {
    const { tileSet, graph } = await readDawg(file);
    return writeDawg(new Dictionary(name, tileSet, graph));
  },
};

export type CompileWorkerApi = typeof api;

transferErrorsAsProblems();
expose(api);
