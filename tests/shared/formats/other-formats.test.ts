import { PassThrough } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadDictionary, saveDictionary, writeDictionary } from '../../../shared/index.ts';
import { alphabets, compileFiles, dictionaryOf, tileSetOf, wordsOver } from '../../support/dictionaries.ts';

const dictionaries = alphabets
  .chain(({ used, alphabet }) => fc.tuple(fc.constant(alphabet), wordsOver(used)))
  .map(
    ([alphabet, words]) =>
      () =>
        dictionaryOf(
          words.map((tiles) => tiles.join('')),
          tileSetOf(alphabet),
        ),
  );

const ENTRY_BITS = {
  kwg: (tile, accepts, isLast, children) => (tile << 24) | (accepts << 23) | (isLast << 22) | children,
  kbwg: (tile, accepts, isLast, children) => (children << 8) | (accepts << 7) | (isLast << 6) | tile,
};

/** Dawgle writes no KWG, so this does. */
function kwgOf({ graph: { firstEdge, endsWord, tiles, targets } }, format) {
  const childrenOf = (node) => (firstEdge[node] === firstEdge[node + 1] ? 0 : firstEdge[node] + 1);
  const entries = [...targets].map((node, edge) =>
    ENTRY_BITS[format](tiles[edge] + 1, endsWord[node], firstEdge.includes(edge + 1), childrenOf(node)),
  );
  return Buffer.from(
    Uint32Array.from([ENTRY_BITS[format](0, 0, 1, childrenOf(endsWord.length - 1)), ...entries]).buffer,
  );
}

const fileOf = async (dictionary, format) =>
  format in ENTRY_BITS ? kwgOf(dictionary, format) : saveDictionary(dictionary, { format });
const reread = async (bytes, format, tiles) =>
  (await compileFiles({ [`list.${format}`]: bytes }, { tiles })).dictionary;

describe.each(['dawg', 'fastdico', 'fastdico-int32', 'kwg', 'kbwg'])('%s', (format) => {
  test('round-trips any tile set and list', () =>
    fc.assert(
      fc.asyncProperty(dictionaries, async (make) => {
        const original = await make();
        fc.pre(format !== 'kbwg' || original.tileSet.letters.length < 64);
        expect((await reread(await fileOf(original, format), format, original.tileSet)).graph).toEqual(original.graph);
      }),
      { numRuns: 40 },
    ));

  test('when mutated or cut, is sound or is refused with our own error', async () => {
    const file = await fileOf(await dictionaryOf('car cars cat cats dog dogs dot'), format);
    const plain = format.startsWith('fastdico') ? gunzipSync(file) : file;
    const edits = fc.array(fc.tuple(fc.nat(plain.length - 1), fc.oneof(fc.nat(12), fc.nat(255))), {
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.asyncProperty(edits, fc.option(fc.nat(plain.length), { freq: 2, nil: undefined }), async (changes, length) => {
        const mutated = Buffer.from(plain);
        for (const [at, byte] of changes) mutated[at] = byte;
        const outcome = await reread(mutated.subarray(0, length), format, 'en').catch((error) => error);
        if (outcome instanceof Error) expect(outcome.name, outcome.stack).toBe('DawgleError');
        else expect([...outcome.words()].filter((word) => outcome.has(word))).toHaveLength(outcome.wordCount);
      }),
      { numRuns: 200 },
    );
  });
});

/** A node table from [ends a word, ...[tile, child]] for each node. */
function nodeTable(nodes) {
  const int32 = (value) => [...Buffer.from(Int32Array.of(value).buffer)];
  return Buffer.from([
    ...int32(nodes.length),
    ...nodes.flatMap(([ends, ...edges]) => [
      ends,
      edges.length,
      ...edges.flatMap(([tile, child]) => [tile, ...int32(child)]),
    ]),
  ]);
}
const doubling = Array.from({ length: 40 }, (_, node) => [0, [0, node + 1], [1, node + 1]]);

test.each([
  [
    'a cycle',
    nodeTable([
      [0, [0, 1]],
      [1, [0, 0]],
    ]),
    /has a cycle/,
  ],
  [
    'an edge to nowhere',
    nodeTable([
      [0, [0, 1]],
      [1, [0, 7]],
    ]),
    /out of range/,
  ],
  ['a tile that the set lacks', nodeTable([[0, [40, 1]], [1]]), /tile number 40/],
  ['its end missing', nodeTable([[0, [0, 1]], [0, [1, 2]], [1]]).subarray(0, -3), /cut short/],
  ['a million million words', nodeTable([...doubling, [1]]), /more than 20000000 words/],
])('a node table with %s is refused', async (_, table, message) => {
  await expect(loadDictionary(table, { tiles: 'en' })).rejects.toThrow(message);
});

test.each([255, 31])("a GADDAG's edges with tile %i are ignored", async (pivot) => {
  const dictionary = await loadDictionary(nodeTable([[0, [0, 1], [1, 3]], [0, [1, 2]], [1], [0, [pivot, 1]]]), {
    tiles: 'en',
  });
  expect([...dictionary.words()]).toEqual(['AB']);
});

test('an exported node has one incoming tile, and nodes are in pre-order', async () => {
  const table = gunzipSync(await saveDictionary(await dictionaryOf('ac bc'), { format: 'fastdico' }));
  expect(table).toEqual(nodeTable([[0, [0, 1], [1, 3]], [0, [2, 2]], [1], [0, [2, 2]]]));
});

test.each(['dawg', 'fastdico'])('%s is saved to and loaded from Node and web streams', async (format) => {
  const dictionary = await dictionaryOf('cat dog');
  const [node, web] = [new PassThrough(), new TransformStream()];
  const loading = [node, web.readable].map((stream) => loadDictionary(stream, { tiles: 'en' }));
  for (const stream of [node, web.writable]) await writeDictionary(dictionary, stream, { format });
  node.end();
  await web.writable.close();
  for (const loaded of await Promise.all(loading)) expect([...loaded.words()]).toEqual(['CAT', 'DOG']);
});
