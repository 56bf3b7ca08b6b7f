// Writes the words out for ../sweep.ts. A path is known from its end, so cells and text are written backwards, from the
// last word to the first.
import { cellAt, lettersOf, ROOT_KEY } from './board';
import { PLACES } from './order';
import { EMPTY, lastCellOf, withoutLast } from './visits';

const MAX_WORDS = 2048;
const MAX_PATH_CELLS = 6 * MAX_WORDS;
const TEXT_BYTES = MAX_PATH_CELLS * sizeof<u16>();
const LONGEST_PATH: usize = 64;

/** Its cells and text end where the next word's start. After the last comes one that has only those starts. */
@unmanaged
class Word {
  points!: f64;
  pathStart!: u16;
  textStart!: u16;
  letters!: u32;
}

export const WORDS = memory.data((MAX_WORDS + 1) * offsetof<Word>());
/** A byte for each cell. */
export const PATHS = memory.data(MAX_PATH_CELLS);
/** In UTF-16. */
export const TEXT = memory.data(TEXT_BYTES);

/** Returns the count, or -1 if there is no room. */
export function spell(count: i32): i32 {
  if (count > MAX_WORDS) return -1;
  let pathAt: usize = MAX_PATH_CELLS;
  let textAt: usize = TEXT_BYTES;
  wordAt(count).pathStart = pathAt as u16;
  wordAt(count).textStart = (textAt / sizeof<u16>()) as u16;
  for (let index = count - 1; index >= 0; index--) {
    // A cell's text takes two bytes at least, so the paths have room if the text has.
    if (textAt < LONGEST_PATH * sizeof<u32>()) return -1;
    let points: f64 = 0;
    let factor: f64 = 1;
    let key = ROOT_KEY;
    for (let path = load<u32>(index * sizeof<u32>(), PLACES); path !== EMPTY; path = withoutLast(path)) {
      const cell = cellAt(lastCellOf(path));
      store<u8>(--pathAt, lastCellOf(path), PATHS);
      store<u32>(textAt, cell.text, TEXT - sizeof<u32>());
      textAt -= cell.textBytes;
      points += cell.points;
      factor *= cell.wordFactor;
      key += cell.keyStep;
    }
    const word = wordAt(index);
    word.points = points * factor;
    word.pathStart = pathAt as u16;
    word.textStart = (textAt / sizeof<u16>()) as u16;
    word.letters = lettersOf(key);
  }
  return count;
}

function wordAt(index: i32): Word {
  return changetype<Word>(WORDS + index * offsetof<Word>());
}
