import { existsSync } from 'node:fs';
import { styleText } from 'node:util';
import { englishMessage, fail, problem } from '../../shared/errors.ts';
import { readAll } from '../../shared/formats/bytes.ts';
import { type Play, type PlayOptions, type Plays, playsFor } from '../../shared/puzzles/crossword/find-plays.ts';
import { isRecord, MAX_RECORD_BYTES, readRecord, turnOf } from '../../shared/puzzles/crossword/gcg.ts';
import { EMPTY } from '../../shared/puzzles/crossword/sizes.ts';
import { letterOf } from '../../shared/puzzles/crossword/tile-text.ts';
import { parseTurn, type Turn } from '../../shared/puzzles/crossword/turn.ts';
import { unknownWordsOn } from '../../shared/puzzles/crossword/words.ts';
import { runToEnd } from '../../shared/slices.ts';
import type { TileSet } from '../../shared/tiles/tile-set.ts';
import { decodeText } from '../../shared/wordlist/decode.ts';
import { readInput } from '../files.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines, warn } from './output.ts';

interface Options extends Pick<PlayOptions, 'game' | 'layout' | 'bingo' | 'by'> {
  dict: string;
  turn?: number;
  top?: number;
  json?: boolean;
}

const LISTED_BY_DEFAULT = 20;

export async function run(argument: string, rack: string | undefined, options: Options): Promise<void> {
  const { dictionary } = await openDictionary(options.dict);
  const { tileSet } = dictionary;
  const text = await textOf(argument);
  const recorded = isRecord(text) ? turnOf(readRecord(text, tileSet), options.turn) : undefined;
  if (!recorded && options.turn !== undefined && options.turn !== 1)
    fail('noSuchTurn', { turn: options.turn, turns: 1 });
  const layout = options.layout && (await textOf(options.layout));
  const turn = parseTurn(recorded?.board ?? text, { ...options, layout, rack: rack ?? recorded?.rack }, tileSet);
  if (turn.rack.length === 0) fail('rackEmpty', {});

  const limit = options.top ?? (options.json ? Infinity : LISTED_BY_DEFAULT);
  const found = runToEnd(playsFor(dictionary, turn, { by: options.by, limit }));
  if (options.json) await printJson(found);
  else await printLines([...(process.stdout.isTTY ? drawBoard(turn, found.plays[0], tileSet) : []), ...tableOf(found)]);
  const unknown = unknownWordsOn(turn.squares, dictionary);
  if (unknown.length > 0) warn(englishMessage(problem('unknownWords', { words: unknown.join(', ') })));
  if (options.by === 'equity' && found.leaves === 'estimated') warn(englishMessage(problem('leavesEstimated', {})));
}

/** Standard input for `-`, a file's text if there is such a file, and otherwise the argument itself. */
async function textOf(argument: string): Promise<string> {
  if (argument !== '-' && !existsSync(argument) && !/\.(gcg|cgp|txt)$/i.test(argument)) return argument;
  const refuseLong = (length: number) => length > MAX_RECORD_BYTES && fail('boardTooLong', { limit: MAX_RECORD_BYTES });
  const bytes = argument === '-' ? await readAll(process.stdin, refuseLong) : await readInput(argument, refuseLong);
  return (await decodeText({ name: argument, bytes })).text;
}

function drawBoard({ squares, scoring }: Turn, best: Play | undefined, tileSet: TileSet): string[] {
  const width = tileSet.longestText;
  const drawSquare = (cell: number, premium: string) => {
    const laid = best?.tiles.find((tile) => tile.cell === cell)?.letter;
    if (laid) return styleText('inverse', `(${laid.padEnd(width)})`);
    const tile = squares.tiles[cell];
    const text = tile === EMPTY ? PREMIUM_MARKS[premium] : letterOf(tile, tileSet);
    return styleText(tile === EMPTY ? 'dim' : 'bold', ` ${text.padEnd(width)} `);
  };
  const names = Array.from(
    { length: squares.columns },
    (_, column) => ` ${String.fromCharCode(65 + column).padEnd(width)} `,
  );
  const rows = scoring.layout.map(
    (premiums, row) =>
      `${row + 1}`.padStart(2).padEnd(3) +
      [...premiums].map((premium, column) => drawSquare(row * squares.columns + column, premium)).join(''),
  );
  return [`   ${names.join('')}`, ...rows, ''];
}

/** Letters would be taken for blanks. These are the marks that other programs print. */
const PREMIUM_MARKS: Record<string, string> = { '.': '.', d: "'", t: '"', q: '^', D: '-', T: '=', Q: '~' };

function tableOf({ count, plays, exchange }: Plays): string[] {
  const width = plays.reduce((longest, { word }) => Math.max(longest, word.length), 'Word'.length);
  const row = (square: string, word: string, score: string, leave: string, equity: string) =>
    [square.padEnd(6), word.padEnd(width), score.padStart(5), leave.padEnd(6), equity.padStart(6)].join('  ');
  return [
    row('Square', 'Word', 'Score', 'Leave', 'Equity'),
    ...plays.map(({ square, word, score, leave, equity }) => row(square, word, `${score}`, leave, equity.toFixed(1))),
    `${plays.length} of ${count} ${count === 1 ? 'play' : 'plays'}`,
    ...(exchange ? [`Best exchange: ${exchange.tiles}, with an equity of ${exchange.equity.toFixed(1)}`] : []),
  ];
}
