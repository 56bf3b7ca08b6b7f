import { MAX_WORD_TILES } from '../limits.ts';
import type { TileSet } from '../tiles/tile-set.ts';
import { follow, type Graph, measure, NONE, spellWords } from './graph.ts';

/** A compiled word list. It never changes, so any number of searches can share it. */
export class Dictionary {
  readonly name: string;
  readonly tileSet: TileSet;
  readonly wordCount: number;
  /** @internal */
  readonly graph: Graph;

  /** @internal */
  constructor(name: string, tileSet: TileSet, graph: Graph) {
    this.name = name;
    this.tileSet = tileSet;
    this.graph = graph;
    this.wordCount = measure(graph).wordCount;
  }

  /** The word is folded first, so its case and accents matter only as far as the tile set says. */
  has(word: string): boolean {
    const tiles = this.tileSet.encode(word);
    const node = tiles ? follow(this.graph, tiles) : NONE;
    return node !== NONE && this.graph.endsWord[node] === 1;
  }

  /** Every word, in capitals and in tile order. */
  *words(): Generator<string> {
    const word = new Uint8Array(MAX_WORD_TILES);
    for (const length of spellWords(this.graph, word)) yield this.tileSet.decode(word, length);
  }
}

export interface DictionarySummary {
  name: string;
  language: string;
  tileSet: string;
  words: number;
  nodes: number;
  edges: number;
  /** The size of the `.dawg` file. */
  bytes: number;
}

/** @internal */
export function summarise({ name, tileSet, wordCount, graph }: Dictionary, bytes: number): DictionarySummary {
  return {
    name,
    language: tileSet.definition.language,
    tileSet: tileSet.definition.name,
    words: wordCount,
    nodes: graph.endsWord.length,
    edges: graph.tiles.length,
    bytes,
  };
}
