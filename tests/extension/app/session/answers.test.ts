import { beforeEach, describe, expect, test } from 'vitest';
import { BOARD, OTHER } from '../../../fixtures/boards.ts';
import { POSITION } from '../../../fixtures/crosswords.ts';
import { dictionaryOf } from '../../../support/dictionaries.ts';
import { readingOf, resetDisk, selectedIn, startOwner, textsIn, ticksIn } from '../../../support/sessions.ts';

const PAGE = readingOf(BOARD);

let [owner, popup, first, second, third] = [];
beforeEach(async () => {
  await resetDisk();
  owner = await startOwner();
  popup = owner.popup;
  [first, second, third] = textsIn(await popup.read(PAGE));
});

test('hiding the same answer twice hides one word, and moves on to the next', async () => {
  const hide = () => popup.send({ type: 'hide', id: first });
  await Promise.all([hide(), hide()]);
  const snapshot = await hide();
  expect([selectedIn(snapshot), snapshot.lastHidden]).toEqual([second, { word: first, isEverywhere: false }]);
  expect((await owner.words.myWords('en')).hiddenInGames).toEqual([{ word: first, game: 'paths@game.test' }]);
  const undone = await popup.send({ type: 'undoHide' });
  expect([textsIn(undone)[0], undone.lastHidden]).toEqual([first, undefined]);
});

test('the selection stays on its word when another view hides one before it', async () => {
  await popup.send({ type: 'select', id: third });
  const panel = owner.openPanel();
  await panel.read(PAGE);
  await panel.send({ type: 'hide', id: first });
  expect(selectedIn(await popup.look())).toBe(third);
});

test('ticks and the selection outlast a turn of the board, and not a new round', async () => {
  await Promise.all([1, 2].map(() => popup.send({ type: 'tickAndAdvance' })));
  const turned = await popup.read(readingOf('STER/ALIA/MDNT/PEOS'));
  expect([ticksIn(turned), selectedIn(turned)]).toEqual([[first, second], third]);
  expect(ticksIn(await popup.read(readingOf(OTHER)))).toEqual([]);
});

test('moves and page turns stop at the ends of the list', async () => {
  const { total } = (await popup.look()).results;
  expect(selectedIn(await popup.send({ type: 'move', by: -3 }))).toBe(first);
  await popup.send({ type: 'move', by: 7 });
  const { results } = await popup.send({ type: 'turnPage', by: 1 });
  expect([results.first, results.selected]).toEqual([50, results.answers[0].id]);
  const last = await popup.send({ type: 'move', by: total });
  expect(selectedIn(await popup.send({ type: 'turnPage', by: 1 }))).toBe(textsIn(last).at(-1));
});

test("hints show only what has been revealed, and a panel's choice holds for it alone", async () => {
  const panel = owner.openPanel();
  await panel.read(PAGE);
  await popup.send({ type: 'option', name: 'hints', isOn: true });
  await panel.send({ type: 'reveal' });
  const { results } = await panel.send({ type: 'reveal' });
  expect(results.answers[0]).toMatchObject({ text: `${first[0]}••••••••`, cells: [13] });
  expect(results.answers.slice(1).flatMap(({ cells }) => cells)).toEqual([]);
  expect(selectedIn(await panel.send({ type: 'option', name: 'hints', isOn: false }))).toBe(first);
  expect((await popup.look()).options.hints).toBe(true);
});

test('answers follow their dictionary and the added words, and the default stands in for a deleted one', async () => {
  const id = await owner.install('mine', await dictionaryOf('rat'));
  await popup.edit(undefined, id);
  expect(textsIn(await popup.send({ type: 'solve' }))).toEqual(['RAT']);
  await owner.install('mine', await dictionaryOf('rats'));
  await owner.words.markWord(id, ' ratin ', 'added');
  expect(textsIn(await popup.look())).toEqual(['RATIN', 'RATS']);
  await owner.catalog.remove(id);
  expect(textsIn(await popup.look())[0]).toBe(first);
});

test.each([
  ['Cancel', { type: 'cancel' }],
  ['Reset', { type: 'reset' }],
  ['an edit', { type: 'edit', puzzle: { board: 'AB' }, run: 'board' }],
])('%s ends a search, whose answers then never show', async (_, event) => {
  const held = await startOwner({ holdsSearches: true });
  await held.popup.read(PAGE);
  await held.popup.send(event);
  expect(held.searches.map(({ signal }) => signal.aborted)).toEqual([true]);
  await held.finishSearches();
  expect(await held.popup.look()).toMatchObject({ status: { phase: 'idle' }, results: undefined });
});

test('a panel may not edit, and its search ends when it closes', async () => {
  const held = await startOwner({ holdsSearches: true });
  const closing = new AbortController();
  const panel = held.openPanel(closing.signal);
  await expect(panel.edit(undefined, 'fr')).rejects.toMatchObject({ code: 'notAllowed' });
  for (const event of [
    { type: 'setCells', cells: [{ cell: 0, letters: 'A' }], size: [2, 2] },
    { type: 'read', reading: { ...PAGE, from: 'pasted' } },
  ])
    await expect(panel.send(event)).rejects.toMatchObject({ code: 'notAllowed' });
  await panel.read(PAGE);
  closing.abort();
  expect(held.searches[0].signal.aborted).toBe(true);
});

test.each([
  ['en', ['meaning', 'start', 'letter'], 1],
  ['fr', ['start', 'letter', 'letter'], 0],
])('in %s, the hints after a word’s length are %j', async (dictionary, steps, meanings) => {
  const [word] = textsIn(await popup.edit(undefined, dictionary));
  const hints = [(await popup.send({ type: 'option', name: 'hints', isOn: true })).results.answers[0]];
  while (hints.at(-1).unseen > 0) hints.push((await popup.send({ type: 'reveal' })).results.answers[0]);
  expect(hints.slice(0, 3).map(({ nextHint }) => nextHint)).toEqual(steps);
  expect(hints.slice(0, 2).map(({ meaningOf }) => meaningOf)).toEqual([undefined, meanings ? word : undefined]);
  expect(hints.slice(meanings).map(({ text, cells }) => [text, cells.length])).toEqual(
    [...word, ''].map((_, shown) => [word.slice(0, shown).padEnd(word.length, '•'), shown]),
  );
});

describe('a hidden word', () => {
  const SQUAREDLE = readingOf(BOARD, { site: 'squaredle.test', rules: 'squaredle' });
  async function isListedOn(reading, view = owner.openTab()) {
    await view.read(reading);
    return (await view.api.listedAnswers()).some(({ text }) => text === 'DATELINE');
  }

  test('belongs to its game, on any site, until it is widened', async () => {
    await popup.read(SQUAREDLE);
    await popup.send({ type: 'hide', id: 'DATELINE' });
    expect([await isListedOn({ ...SQUAREDLE, site: 'b.test' }), await isListedOn(PAGE)]).toEqual([false, true]);
    expect((await popup.send({ type: 'hideEverywhere' })).lastHidden.isEverywhere).toBe(true);
    expect(await isListedOn(PAGE, (await startOwner()).popup)).toBe(false);
    await popup.send({ type: 'undoHide' });
    expect([await isListedOn(SQUAREDLE), await isListedOn(PAGE)]).toEqual([true, true]);
  });

  test('of a path game takes no play from a crossword', async () => {
    await popup.type('SOL/.EV/D..');
    expect((await popup.send({ type: 'hide', id: 'SOLVED' })).lastHidden.word).toBe('SOLVED');
    expect(textsIn(await popup.edit({ board: `${POSITION} D/` }))).toContain('SOLVED');
  });

  test('of an earlier release stays hidden everywhere', async () => {
    await resetDisk({
      version: 2,
      stores: { settings: { myWords: [{ dictionary: 'en', hidden: ['DATELINE', 'SOLVED'] }] } },
    });
    const later = (await startOwner()).popup;
    expect([await isListedOn(SQUAREDLE, later), await isListedOn(PAGE, later)]).toEqual([false, false]);
    await later.edit({ board: `${POSITION} D/` });
    const texts = textsIn(await later.edit({ game: 'crossplay' }));
    expect([texts.includes('DO'), texts.includes('SOLVED')]).toEqual([true, false]);
  });
});

test('of the dictionaries that have a board’s letters, the user’s own is suggested first', async () => {
  const { popup, install } = await startOwner();
  expect((await popup.type('HÄU/SER')).suggested.id).toBe('sv');
  const id = await install('Deutsch', await dictionaryOf('häuser', 'de'));
  expect((await popup.look()).suggested.id).toBe(id);
});
