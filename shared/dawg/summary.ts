import type { Dictionary } from './dictionary.ts';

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
