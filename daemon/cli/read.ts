import { BUNDLED, DEFAULT_DICTIONARY } from '../../shared/bundled.ts';
import { readAll } from '../../shared/formats/bytes.ts';
import { gameOfSize, LAYOUTS } from '../../shared/puzzles/crossword/games.ts';
import { checkImageBytes } from '../../shared/vision/image-limits.ts';
import { LETTER_SHAPES_PATH, LetterShapes } from '../../shared/vision/letter-shapes.ts';
import { type ImageDoubt, type ImageReading, readImage } from '../../shared/vision/read-image.ts';
import { readInput } from '../files.ts';
import { decodeImage } from '../image-files.ts';
import { extensionPath } from '../package-paths.ts';
import { openTileSet } from '../word-files.ts';
import { openDictionary } from './open-dictionary.ts';
import { printJson, printLines, warn } from './output.ts';

interface Options {
  tiles?: string;
  dict?: string;
  json?: boolean;
}

export async function run(path: string, { tiles, dict, json }: Options): Promise<void> {
  const file = path === '-' ? await readAll(process.stdin, checkImageBytes) : await readInput(path, checkImageBytes);
  const wanted = dict ?? (tiles ? BUNDLED.find((bundled) => bundled.tiles === tiles)?.id : DEFAULT_DICTIONARY);
  const [image, opened, tileSet, shapes] = await Promise.all([
    decodeImage(file),
    wanted === undefined ? undefined : openDictionary(wanted),
    tiles === undefined ? undefined : openTileSet(tiles),
    readInput(extensionPath(LETTER_SHAPES_PATH)),
  ]);
  const reading = readImage(image, {
    shapes: new LetterShapes(shapes),
    dictionary: opened?.dictionary,
    tiles: tileSet,
  });
  if (json) return printJson(reading);
  const { kind, board, rack, columns, doubts } = reading;
  await printLines([kind === 'crossword' ? `${board.replaceAll('\n', '/')} ${rack}/` : board]);
  for (const message of [...optionsFor(reading), ...doubts.map((doubt) => describe(doubt, columns))]) warn(message);
}

/** What the printed board leaves out. */
function optionsFor({ game, layout, rows, words }: ImageReading): string[] {
  if (words) return [`To find its list, give "dawgle word-search" --words ${words.join(',')}`];
  if (!game || !layout) return [];
  const options = [
    ...(game === gameOfSize(rows) ? [] : [`--game ${game}`]),
    ...(layout === LAYOUTS[game].join('\n') ? [] : [`--layout ${layout.replaceAll('\n', '/')}`]),
  ];
  return options.length > 0 ? [`To score it as this game does, give "dawgle plays" ${options.join(' ')}`] : [];
}

const PARTS = { extent: 'The number of rows or columns', rack: 'The rack', layout: 'A premium' };

function describe(doubt: ImageDoubt, columns: number): string {
  if (doubt.about !== 'cell') return `${PARTS[doubt.about]} may be wrong.`;
  const { cell, choices, isBonusUnsure } = doubt;
  const place = `Row ${Math.floor(cell / columns) + 1}, column ${(cell % columns) + 1}`;
  if (choices.length > 1)
    return `${place} may be ${choices.join(' or ')}${isBonusUnsure ? ', and its bonus may be wrong' : ''}.`;
  return `${place} may ${isBonusUnsure ? 'have another bonus' : 'be wrong'}.`;
}
