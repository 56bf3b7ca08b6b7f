import { crc32, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dictionary } from '../../../shared/dawg/dictionary.ts';
import { seal, unseal } from '../../../shared/formats/dawg-envelope.ts';
import { writeDawg } from '../../../shared/formats/dawg-file.ts';
import { DawgleError, loadDictionary } from '../../../shared/index.ts';
import { alphabets, dictionaryOf, ENGLISH_TILES, tileSetOf, wordsOver } from '../../support/dictionaries.ts';

const WORDS = ['CAR', 'CARS', 'CAT', 'CATS', 'DOG', 'DOGS', 'DOT'];
const file = Buffer.from(await writeDawg(await dictionaryOf(WORDS)));
const codeFor = (bytes) =>
  loadDictionary(bytes).then(
    () => 'loaded',
    (error) => error.code,
  );

function withHeader(change) {
  const copy = Buffer.from(file);
  change(copy);
  copy.writeUInt16LE(crc32(copy.subarray(0, 32)) & 0xffff, 32);
  return copy;
}

describe('a .dawg file', () => {
  test('round-trips any dictionary', () =>
    fc.assert(
      fc.asyncProperty(
        alphabets.chain(({ used, alphabet }) => fc.tuple(fc.constant(alphabet), wordsOver(used))),
        async ([alphabet, words]) => {
          const original = await dictionaryOf(
            words.map((tiles) => tiles.join('')),
            tileSetOf(alphabet),
          );
          const loaded = await loadDictionary(await writeDawg(original));
          expect([loaded.name, loaded.tileSet.definition, loaded.graph]).toEqual([
            original.name,
            original.tileSet.definition,
            original.graph,
          ]);
        },
      ),
    ));

  test('is ordinary gzip', async () => {
    expect(new Uint8Array(gunzipSync(file))).toEqual(await unseal(file));
  });

  test('says that it is truncated, wherever it is cut', async () => {
    for (let length = 0; length < file.length; length++)
      expect(await codeFor(file.subarray(0, length))).toBe('dictionaryTruncated');
  });

  test('says that it is damaged, whichever byte after the magic number changes', async () => {
    for (let at = 22; at < file.length; at++) {
      const changed = Buffer.from(file);
      changed[at] ^= 1;
      // A few bits of a deflate stream carry nothing.
      if ((await codeFor(changed)) === 'loaded') expect([...(await loadDictionary(changed)).words()]).toEqual(WORDS);
      else expect(await codeFor(changed)).toBe('dictionaryDamaged');
    }
  });

  test('says when it is newer, or no dictionary at all', async () => {
    expect(await codeFor(withHeader((copy) => copy.writeUInt16LE(2, 22)))).toBe('dictionaryTooNew');
    expect(await codeFor(Buffer.from('cat\ndog\n'))).toBe('notADictionary');
  });

  test('is not inflated past its stated size, or at all if that is over the limit', async () => {
    expect(await codeFor(withHeader((copy) => copy.writeUInt32LE(10, 28)))).toBe('dictionaryDamaged');
    expect(await codeFor(withHeader((copy) => copy.writeUInt32LE(2 ** 31, 28)))).toBe('tooLarge');
  });

  test('with a good checksum over a mutated graph is sound, or is refused with our own error', async () => {
    const payload = await unseal(file);
    const mutations = fc.array(fc.tuple(fc.nat(80), fc.nat(30)), { minLength: 1, maxLength: 3 });
    await fc.assert(
      fc.asyncProperty(mutations, async (changes) => {
        const mutated = payload.slice();
        for (const [fromEnd, byte] of changes) mutated[mutated.length - 1 - fromEnd] = byte;
        const outcome = await loadDictionary(await seal(mutated)).catch((error) => error);
        if (outcome instanceof DawgleError) return;
        if (outcome instanceof Error) throw outcome;
        const words = [...outcome.words()];
        expect(words).toEqual([...new Set(words)].sort());
        expect(words.filter((word) => outcome.has(word))).toHaveLength(outcome.wordCount);
      }),
      { numRuns: 500 },
    );
  });

  test('that spells billions of words in a few nodes is refused', async () => {
    const nodes = 41;
    const graph = {
      firstEdge: Int32Array.from({ length: nodes + 1 }, (_, node) => Math.max(0, node - 1) * 2),
      endsWord: Uint8Array.from({ length: nodes }, (_, node) => Number(node === 0)),
      tiles: Uint8Array.from({ length: 80 }, (_, edge) => edge % 2),
      targets: Int32Array.from({ length: 80 }, (_, edge) => edge >> 1),
    };
    expect(() => new Dictionary('bomb', ENGLISH_TILES, graph)).toThrow(/more than 20000000 words/);
    expect(await codeFor(await writeDawg({ name: 'bomb', tileSet: ENGLISH_TILES, graph }))).toBe('tooManyWords');
  });

  test('stops loading when it is cancelled', async () => {
    await expect(loadDictionary(file, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  });
});
