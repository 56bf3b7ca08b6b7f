// The boards and word lists that the benchmarks work on. They are the same in every run.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { strandsOf, THEMES } from '../fixtures/strands.ts';

/** Through Node's own loader, since the test runner's would rewrite the modules and slow them. */
export const library = createRequire(import.meta.url)('../../dist/node/index.js');
export const english = await library.loadDictionary(readFileSync('dist/extension/dictionaries/en.dawg'));
const ENGLISH = [...english.words()];

/** The dice of Boggle and of Big Boggle. Q stands for Qu. */
const DICE = {
  4: 'AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQ HLNNRZ',
  5: 'AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU',
};

/** Each as its rows. They all differ, since one board over and over would flatter branch prediction. */
export function diceBoards(side, count) {
  const dice = DICE[side].split(' ');
  const all = { minLength: dice.length, maxLength: dice.length };
  const throws = fc.tuple(fc.shuffledSubarray(dice, all), fc.array(fc.nat(5), all));
  return fc.sample(throws, { numRuns: count, seed: 1, unbiased: true }).map(([order, faces]) =>
    order
      .map((die, place) => die[faces[place]])
      .join('')
      .match(new RegExp(`.{${side}}`, 'g')),
  );
}

/** A square of any side, cut from throws of Boggle's dice that lie next to each other. */
export function largeDiceBoards(side, count) {
  const across = Math.ceil(side / 4);
  const throws = diceBoards(4, count * across ** 2);
  return Array.from({ length: count }, () => {
    const bands = Array.from({ length: across }, () => throws.splice(0, across));
    const rows = bands.flatMap((band) => [0, 1, 2, 3].map((row) => band.map((board) => board[row]).join('')));
    return rows.slice(0, side).map((row) => row.slice(0, side));
  });
}

/** The list's words lie along the rows, among the letters of English words. Any that find no room are missing. */
export function wordSearchOf(side, count) {
  const random = xoroshiro128plus(1);
  const pick = (items) => items[uniformInt(random, 0, items.length - 1)];
  const long = ENGLISH.filter(({ length }) => length >= 6 && length <= 12);
  const words = Array.from({ length: count }, () => pick(long));
  const filled = (text, length) => text + Array.from({ length: length - text.length }, () => pick(pick(long))).join('');
  const inRow = Math.floor(count / side);
  const rows = Array.from({ length: side }, (_, row) => {
    const spaced = words.slice(inRow * row, inRow * (row + 1)).map((word) => filled(word, Math.floor(side / inRow)));
    return filled(spaced.join(''), side);
  });
  return { board: rows.join('\n'), words };
}

export function strandsPuzzles() {
  return THEMES.flatMap(({ words, clue }) =>
    [1, 2, 3, 4, 5].map((seed) => ({ ...strandsOf(words, seed), words, clue })),
  );
}

/** The turns of a game for score. Any step that shares no factor with 100 goes through the whole bag. */
export function crosswordTurns(step, { side, turns, game }) {
  const tiles = english.tileSet.definition.tiles.flatMap(({ text, count }) => Array(count).fill(text));
  const board = Array(side ** 2).fill('.');
  return Array.from({ length: turns }, (_, turn) => {
    const position = board
      .join('')
      .match(new RegExp(`.{${side}}`, 'g'))
      .join('/');
    const rack = Array.from({ length: 7 }, (_, place) => tiles[((turn * 7 + place) * step) % tiles.length]).join('');
    const [best] = library.findPlays(english, position, { rack, game, limit: 1 }).plays;
    for (const { cell, letter } of best?.tiles ?? []) board[cell] = letter;
    return { position, rack, game };
  });
}

/** English, and then English again after each of nine prefixes, as an inflected language would have it. */
export function shuffledList(times) {
  const prefixes = ['', 'BA', 'CE', 'DI', 'FO', 'GU', 'HA', 'JE', 'KI', 'LO'].slice(0, times);
  const words = prefixes.flatMap((prefix, index) =>
    ENGLISH.map((word) => prefix + word + 'AEIOUYKMRT'.slice(0, index % 3)),
  );
  const places = fc.sample(fc.nat(), { numRuns: 4096, seed: 1, unbiased: true });
  for (let last = words.length - 1; last > 0; last--) {
    const other = (places[last % 4096] + places[last >> 12]) % (last + 1);
    [words[last], words[other]] = [words[other], words[last]];
  }
  return words;
}
