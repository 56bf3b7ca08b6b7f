import { excerpt, fail } from '../errors.ts';
import { MAX_TILES } from '../limits.ts';
import { Folding } from './folding.ts';

export interface Tile {
  /** In capitals, and possibly several characters, such as CH. */
  readonly text: string;
  readonly kind: 'vowel' | 'consonant' | 'blank';
  readonly points: number;
  /** How many the bag holds. */
  readonly count: number;
  /** The tile's number in FastDico node tables. By default, its place among the letters. */
  readonly byte?: number;
}

/** A tile set as plain data: what a Dawgle tile file holds. */
export interface TileSetDefinition {
  readonly name: string;
  /** A BCP 47 tag, which decides how case changes. */
  readonly language: string;
  /** In alphabetical order. */
  readonly tiles: readonly Tile[];
  /** Characters to rewrite before a word is split into tiles. */
  readonly folds?: Readonly<Record<string, string>>;
}

/** Turns words into tile bytes and back. A tile's byte in a graph is its index in `letters`. */
export class TileSet {
  readonly definition: TileSetDefinition;
  /** Every tile but the blank. */
  readonly letters: readonly Tile[];
  /** @internal */
  readonly folding: Folding;
  /** @internal */
  readonly longestText: number;
  readonly #byText: Map<string, number>;
  readonly #letterCounts: number[];

  constructor(definition: TileSetDefinition) {
    this.definition = definition;
    this.letters = definition.tiles.filter((tile) => tile.kind !== 'blank');
    checkTiles(definition.tiles, this.letters);
    const texts = this.letters.map((tile) => tile.text);
    this.folding = new Folding(definition.language, texts, definition.folds ?? {});
    this.#byText = new Map(texts.map((text, tile) => [text, tile]));
    this.#letterCounts = texts.map(countLetters);
    this.longestText = Math.max(...texts.map((text) => text.length));
  }

  /** Folds a word and splits it into tiles. Undefined if some character is on no tile. */
  encode(word: string): number[] | undefined {
    return this.split(this.folding.fold(word));
  }

  decode(tiles: ArrayLike<number>, length = tiles.length): string {
    let word = '';
    for (let index = 0; index < length; index++) word += this.letters[tiles[index]].text;
    return word;
  }

  /** @internal */
  lettersIn(tile: number): number {
    return this.#letterCounts[tile];
  }

  /** @internal The tile that a character is wherever it stands, if there is one. */
  loneTileOf(character: string): number | undefined {
    // Marks and the parts of Korean syllables join their neighbours when a word is normalised.
    if (/[\p{M}\u1100-\u11ff]/u.test(character)) return undefined;
    const folded = this.folding.fold(character);
    const isInLongerTile = this.letters.some(({ text }) => text !== folded && text.includes(folded));
    return isInLongerTile || folded.length !== 1 ? undefined : this.#byText.get(folded);
  }

  /** @internal Splits text that is already folded. The longest match wins. */
  split(text: string): number[] | undefined {
    const tiles: number[] = [];
    for (let start = 0; start < text.length; ) {
      let end = Math.min(text.length, start + this.longestText);
      let tile = this.#byText.get(text.slice(start, end));
      while (tile === undefined && --end > start) tile = this.#byText.get(text.slice(start, end));
      if (tile === undefined) return undefined;
      tiles.push(tile);
      start = end;
    }
    return tiles;
  }
}

/** CH is two letters, and so is L·L. */
export function countLetters(text: string): number {
  return text.match(/\p{L}/gu)?.length ?? 1;
}

function checkTiles(tiles: readonly Tile[], letters: readonly Tile[]): void {
  if (letters.length === 0 || letters.length > MAX_TILES) fail('tileCount', { count: letters.length, max: MAX_TILES });
  const entryByText = new Map<string, number>();
  const entryByByte = new Map<number, number>();
  tiles.forEach((tile, index) => {
    const where = { entry: index + 1, text: excerpt(tile.text) };
    const sameText = entryByText.get(tile.text);
    if (sameText) fail('tileDuplicate', { ...where, first: sameText });
    entryByText.set(tile.text, where.entry);

    const byte = tile.byte ?? letters.indexOf(tile);
    const sameByte = entryByByte.get(byte);
    if (sameByte && byte >= 0) fail('tileByteDuplicate', { ...where, byte, first: sameByte });
    entryByByte.set(byte, where.entry);
  });
}
