// Boards that are read from pixels.

import * as v from 'valibot';
import { MAX_SIDE } from '../../shared/board/board.ts';
import type { BoardBox } from '../../shared/grids/board-box.ts';
import { count } from '../../shared/schemas.ts';
import type { Recognition } from '../../shared/vision/recognise.ts';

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

export interface ImageRequest {
  /** A port can't carry bytes, so the image goes as the address of a blob. */
  url: string;
  dictionary: string;
  /** The user's own box, rows and columns, in fractions of the image. Without it, the board is searched for. */
  drawn?: BoardBox;
}

export interface ImagesApi {
  /** Null if the image shows no board. It cancels the reading before it. */
  readImage(request: ImageRequest): Promise<Recognition | null>;
}
