// Reads a board from an image. Each reading gets a worker of its own, and the image goes when the worker does.
import { expose } from 'comlink';
import type { BoardBox } from '../../../shared/grids/board-box.ts';
import { type Recognition, recognise } from '../../../shared/vision/recognise.ts';
import { type Alphabet, Templates } from '../../../shared/vision/templates.ts';
import { transferErrorsAsProblems } from '../../messaging/transfer-errors.ts';
import { decodeImage, loadFonts } from './canvas.ts';

const loadingFonts = loadFonts();

const api = {
  async recognise(file: Blob, alphabet: Alphabet, drawn?: BoardBox): Promise<Recognition | null> {
    return recognise(await decodeImage(file), new Templates(alphabet, await loadingFonts), drawn);
  },
};

export type RecogniserApi = typeof api;

transferErrorsAsProblems();
expose(api);
