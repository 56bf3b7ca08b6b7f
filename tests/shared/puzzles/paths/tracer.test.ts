import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATHS } from '../../../../shared/puzzles/paths/kind.ts';
import { dictionaryOf, wordsOver } from '../../../support/dictionaries.ts';

const touch = (a, b) => Math.abs((a % 3) - (b % 3)) <= 1 && Math.abs(Math.floor(a / 3) - Math.floor(b / 3)) <= 1;

function everyPath(word, cells, path = []) {
  const spelt = path.map((cell) => cells[cell]).join('');
  if (spelt === word || !word.startsWith(spelt)) return spelt === word ? [path] : [];
  const next = [...cells.keys()].filter((cell) => !path.includes(cell) && touch(cell, path.at(-1) ?? cell));
  return next.flatMap((cell) => everyPath(word, cells, [...path, cell]));
}

test('a word starts at or passes through a cell if any of its paths does', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom('A', 'B', 'C', 'AB', '.'), { minLength: 8, maxLength: 8 }),
      wordsOver(['A', 'B', 'C'], 5),
      fc.nat(8),
      async (others, list, cell) => {
        const cells = ['A', ...others];
        const text = [0, 3, 6].map((start) => cells.slice(start, start + 3).join(' ')).join('\n');
        const dictionary = await dictionaryOf(list.map((tiles) => tiles.join('')));
        const puzzle = PATHS.complete({ kind: 'paths', board: text, rules: 'free' });
        const tracer = PATHS.tracerFor(puzzle, dictionary.tileSet);
        for (const answer of (await PATHS.solve(dictionary, puzzle, { added: [], withStarts: true, toTheEnd: false }))
          .answers) {
          const paths = everyPath(answer.text, cells);
          const pathBy = (mode) => tracer(answer, { cell, mode })?.cells;
          expect(answer.starts).toEqual([...new Set(paths.map(([start]) => start))]);
          expect(pathBy('starts')).toEqual(paths.find(([start]) => start === cell));
          expect(pathBy('through')).toEqual(paths.find((path) => path.includes(cell)));
        }
      },
    ),
  ));
