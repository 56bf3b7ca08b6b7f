import { englishMessage } from '../../shared/errors.ts';
import { BUILT_IN_TILE_SETS, builtInTileSet } from '../../shared/tiles/built-in.ts';
import { openTileSet } from '../word-files.ts';
import { printLines, warn } from './output.ts';

export async function run(idOrPath: string | undefined): Promise<void> {
  if (idOrPath === undefined) {
    const lettersOf = (id: string) => builtInTileSet(id).letters.map(({ text }) => text);
    return printLines(BUILT_IN_TILE_SETS.map((id) => id.padEnd(13) + lettersOf(id).join(' ')));
  }
  const { definition } = await openTileSet(idOrPath, (warning) => warn(englishMessage(warning)));
  // One tile on each line is easier to edit.
  const json = JSON.stringify(definition, null, 2).replace(/^ {4}\{\n.*?\n {4}\}/gms, (tile) =>
    tile.replace(/\n +/g, ' '),
  );
  return printLines([json]);
}
