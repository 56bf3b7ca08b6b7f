// The search for boards with special tiles or swaps. There the paths are far too many to walk, since a cell can be any
// letter, so it walks the dictionary instead, once. A count of the board's tiles and then `Reach` cut off the prefixes
// that can lie nowhere on it, and each word that is left is traced for its best path. If only the top words are wanted,
// the lowest score among those so far is a bar that spares most words the tracing.
import type { Board } from '../../board/board.ts';
import type { Dictionary } from '../../dawg/dictionary.ts';
import { rootOf } from '../../dawg/graph.ts';
import type { Sliced } from '../../slices.ts';
import type { FoundWord, SearchOutcome } from './finds.ts';
import { Reach } from './reach.ts';
import type { Rules } from './rules.ts';
import { WordTracer } from './word-tracer.ts';

export interface WordTerms {
  minLength: number;
  maxSteps: number;
  swaps: number;
  /** The result holds at least the best so many words, with all that tie with the last of them. */
  top: number;
}

/** A trace can't be paused, and among wildcards and bonuses its paths are countless. Past this the result is incomplete. */
const MAX_STEPS_FOR_A_WORD = 2_000_000;
const WORK_PER_SLICE = 1 << 14;

/** The words come in tile order. A step is a cell that the tracer enters. */
export function* searchByWords(
  dictionary: Dictionary,
  board: Board,
  rules: Rules,
  terms: WordTerms,
): Sliced<SearchOutcome> {
  // What fewer swaps score, more can, and that search is far shorter. It sets the bar to start from.
  const mayHaveBar = terms.swaps > 0 && terms.top < Infinity && terms.maxSteps === Infinity;
  const fewer = mayHaveBar
    ? yield* searchByWords(dictionary, board, rules, { ...terms, swaps: terms.swaps - 1 })
    : undefined;
  const search = new WordWalk(dictionary, board, rules, terms, barOf(fewer?.words ?? [], terms.top));
  while (!search.advance()) yield search.progress;
  return { words: search.words, steps: Math.min(search.steps, terms.maxSteps), complete: search.complete };
}

function barOf(words: FoundWord[], top: number): number {
  return words.map(({ score = 0 }) => score).sort((a, b) => b - a)[top - 1] ?? 0;
}

class WordWalk {
  words: FoundWord[] = [];
  steps = 0;
  complete = true;
  readonly #dictionary: Dictionary;
  readonly #terms: WordTerms;
  readonly #reach: Reach;
  /** By tile, how many the board has that the prefix hasn't used. Below 0, swaps and wildcards make up for it. */
  readonly #supply: Int32Array;
  #spare: number;
  readonly #tracer: WordTracer;
  /** The prefix in hand, and for each of its nodes from the root on, the next edge and the end of the edges. */
  readonly #tiles: number[] = [];
  readonly #nextEdges: number[];
  readonly #edgeEnds: number[];
  #bar: number;
  #raiseBarAt: number;

  constructor(dictionary: Dictionary, board: Board, rules: Rules, terms: WordTerms, bar: number) {
    this.#bar = bar;
    const { graph, tileSet } = dictionary;
    this.#dictionary = dictionary;
    this.#terms = terms;
    this.#reach = new Reach(board, tileSet.letters.length, terms.swaps);
    this.#tracer = new WordTracer(board, tileSet, rules, terms.swaps);
    this.#supply = new Int32Array(tileSet.letters.length);
    for (const cell of board.cells)
      for (const { tiles } of cell.special?.faces ?? [cell]) for (const tile of tiles) this.#supply[tile]++;
    this.#spare = terms.swaps + board.cells.filter(({ special }) => special && !special.faces).length;
    this.#nextEdges = [graph.firstEdge[rootOf(graph)]];
    this.#edgeEnds = [graph.tiles.length];
    this.#raiseBarAt = terms.top;
  }

  get progress(): number {
    return Math.max((this.#tiles[0] ?? 0) / this.#dictionary.tileSet.letters.length, this.steps / this.#terms.maxSteps);
  }

  /** Returns whether the search is over. */
  advance(): boolean {
    const { firstEdge, endsWord, tiles, targets } = this.#dictionary.graph;
    const word = this.#tiles;
    const nextEdges = this.#nextEdges;
    const edgeEnds = this.#edgeEnds;
    const supply = this.#supply;
    for (let edges = 0, pauseAt = this.steps + WORK_PER_SLICE; this.steps + edges < pauseAt; edges++) {
      const depth = word.length;
      if (nextEdges[depth] === edgeEnds[depth]) {
        if (depth === 0) return true;
        if (++supply[word[depth - 1]] <= 0) this.#spare++;
        word.pop();
        continue;
      }
      const edge = nextEdges[depth]++;
      if ((supply[tiles[edge]] <= 0 && this.#spare === 0) || !this.#reach.extend(depth + 1, tiles[edge])) continue;
      if (supply[tiles[edge]]-- <= 0) this.#spare--;
      const node = targets[edge];
      word.push(tiles[edge]);
      nextEdges[depth + 1] = firstEdge[node];
      edgeEnds[depth + 1] = firstEdge[node + 1];
      if (firstEdge[node] < firstEdge[node + 1]) this.#reach.spread(depth + 1);
      if (endsWord[node]) this.#trace();
      if (this.steps > this.#terms.maxSteps) return true;
    }
    return false;
  }

  #trace(): void {
    const { minLength, maxSteps: limit, top } = this.#terms;
    if (
      this.#tiles.length < minLength &&
      this.#tiles.reduce((sum, tile) => sum + this.#dictionary.tileSet.lettersIn(tile), 0) < minLength
    )
      return;
    const maxSteps = Math.min(MAX_STEPS_FOR_A_WORD, limit - this.steps);
    const found = this.#tracer.best(this.#tiles, { maxSteps, atLeast: this.#bar });
    this.steps += this.#tracer.steps;
    this.complete &&= this.#tracer.steps <= maxSteps;
    if (!found || this.words.push(found) < this.#raiseBarAt) return;

    this.#bar = barOf(this.words, top);
    this.words = this.words.filter(({ score = 0 }) => score >= this.#bar);
    this.#raiseBarAt = this.words.length * 1.125;
  }
}
