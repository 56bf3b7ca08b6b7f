// Boards that are read from pixels.

import * as v from 'valibot';
import { MAX_SIDE } from '../../shared/board/board.ts';
import { count } from '../../shared/count-schema.ts';
import type { Layout } from '../grids/layout.ts';

export const DoubtsSchema = v.pipe(
  v.array(
    v.object({
      cell: count,
      /** The likeliest letters, starting with the one that was taken. */
      choices: v.pipe(v.array(v.pipe(v.string(), v.maxLength(8))), v.maxLength(8)),
    }),
  ),
  v.maxLength(MAX_SIDE * MAX_SIDE),
);

/** A cell that may have been misread. */
export type Doubt = v.InferOutput<typeof DoubtsSchema>[number];

export interface Recognition {
  board: string;
  doubts: Doubt[];
  /** In fractions of the image's width and height. */
  layout: Layout;
}

export interface ImageRequest {
  /** A port can't carry bytes, so the image goes as the address of a blob. */
  url: string;
  dictionary: string;
  /** The user's own box, rows and columns, in fractions of the image. Without it, the board is searched for. */
  drawn?: Layout;
}

export interface ImagesApi {
  /** Null if the image shows no board. It cancels the reading before it. */
  readImage(request: ImageRequest): Promise<Recognition | null>;
}
