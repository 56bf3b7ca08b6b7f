import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WordIndex } from '../../extension/offscreen/results/word-index.ts';
import { parseBoard } from '../../shared/board/board.ts';
import { solve } from '../../shared/index.ts';
import { RULES } from '../../shared/puzzles/paths/rules.ts';
import { dictionaryOf, wordsOver } from '../support/dictionaries.ts';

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
        const index = new WordIndex(
          solve(dictionary, text, { rules: 'free' }).words,
          parseBoard(text, dictionary.tileSet, RULES.free),
        );
        for (const found of index.words) {
          const paths = everyPath(found.word, cells);
          expect(index.startsOf(found)).toEqual([...new Set(paths.map(([start]) => start))]);
          expect(index.pathBy(found, { cell, mode: 'starts' })).toEqual(paths.find(([start]) => start === cell));
          expect(index.pathBy(found, { cell, mode: 'through' })).toEqual(paths.find((path) => path.includes(cell)));
        }
      },
    ),
  ));
