import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import { fail } from '../../shared/errors.ts';
import { readAll } from '../../shared/formats/bytes.ts';

/** Rows between slashes, or `-` for standard input. */
export async function boardOf(argument: string): Promise<string> {
  if (argument !== '-') return argument.replaceAll('/', '\n');
  const bytes = await readAll(process.stdin, (length) => {
    if (length > 4 * MAX_BOARD_CHARACTERS) fail('boardTooLong', { limit: MAX_BOARD_CHARACTERS });
  });
  return new TextDecoder().decode(bytes);
}
