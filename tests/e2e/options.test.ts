import { once } from 'node:events';
import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadDictionary, saveDictionary } from '../../shared/index.ts';
import { spreadsheet, tgz, zip } from '../support/archives.ts';
import { Browser } from '../support/browser.ts';
import { folderWith } from '../support/command-line.ts';
import { Client, SLOW_FILES, startDaemon } from '../support/daemon.ts';
import { compileFiles, dictionaryOf, manyWords } from '../support/dictionaries.ts';
import { addPasted, addWords, chooseFiles, connect, rowOf, solveWith } from '../support/options.ts';
import { button, choice, openTab, wordList, wordsIn } from '../support/views.ts';

const HUNSPELL = { 'pets.aff': 'SFX S Y 1\nSFX S 0 s .\n', 'pets.dic': '1\ncat/S\n' };
const namesIn = (options) =>
  options.locator('tbody th').evaluateAll((cells) => cells.map((cell) => cell.firstChild.textContent));
const BUNDLED = ['English', 'English (US)', 'Français', 'Español', 'Nederlands', 'Svenska', 'Dansk', 'Polski'];

async function saved(options, trigger) {
  const [download] = await Promise.all([options.waitForEvent('download'), trigger.click()]);
  return readFileSync(await download.path());
}

const exported = async (options, name) => loadDictionary(await saved(options, button(rowOf(options, name), 'Export')));

/** Resolves once a compile worker has started. It then holds that worker for good, or until `release`. */
async function holdNextCompile(browser) {
  const offscreen = await browser.offscreen();
  await offscreen.evaluate(() => {
    const realPost = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message.path?.[0] !== 'compile') return realPost.call(this, message, ...rest);
      Worker.prototype.postMessage = realPost;
      window.release = () => realPost.call(this, message, ...rest);
    };
  });
  return {
    release: () => offscreen.waitForFunction('window.release').then(() => offscreen.evaluate('release()')),
    offscreen,
  };
}

const wordCountOf = (options, name) => rowOf(options, name).locator('.number').first().innerText();
const pasteBox = (options) => options.getByLabel('Or paste words', { exact: true });

/** Starts to replace “pets”, and cancels once the result is waiting to be installed. */
async function cancelAtTheLastMoment(browser, options) {
  const offscreen = await browser.offscreen();
  await offscreen.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request(
          'catalog',
          () => new Promise((release) => held(void Object.assign(window, { release }))),
        ),
      ),
  );
  await options.getByLabel('Name', { exact: true }).fill('pets');
  await pasteBox(options).fill('dog\nhen');
  await button(options, 'Replace “pets”').click();
  await expect
    .poll(() => offscreen.evaluate(async () => (await navigator.locks.query()).pending.map(({ name }) => name)))
    .toContain('catalog');
  await button(options, 'Cancel').click();
  await options.getByText('Cancelling “pets”').waitFor();
  await offscreen.evaluate('release()');
}

describe('without the daemon', () => {
  test('a list is previewed, compiled as in Node, used, renamed, replaced and deleted', async () => {
    const browser = await Browser.forTest();
    const options = await browser.openOptions();
    expect(await rowOf(options, /^English(?! \(US)/).innerText()).toMatch(/English\s+274,937\s+3\d\d kB/);
    const [list, tiles] = ['word,n\ncat,1\nact,2\n<b>x</b>,3\ncats,4\n', 'A,1,1,1\nC,1,1,0\nS,1,1,0\nT,1,1,0\n'];
    await chooseFiles(options, 'Word lists', { 'pets.csv': list });
    await choice(options, 'Tile set').selectOption('From a tile file…');
    await chooseFiles(options, 'Tile file', { 'tiles.csv': tiles });
    await options.getByText('Words to leave out, encoding').click();
    await options.getByLabel('Or paste words to leave out').fill('cats');
    await options.getByText('a table, column word, utf-8').waitFor();
    await addWords(options, 'pets');
    await options.getByText('line 4 “<b>x</b>”').waitFor();
    const dictionary = await exported(options, 'pets');
    expect(dictionary.graph).toEqual(
      (await compileFiles({ list }, { tiles: dictionary.tileSet, exclude: { no: 'cats' } })).dictionary.graph,
    );
    expect(await solveWith(browser, 'pets')).toEqual(['ACT', 'CAT']);

    const name = '<img src=x>';
    await button(rowOf(options, 'pets'), 'Rename').click();
    await options.getByLabel('New name').fill(name);
    await options.keyboard.press('Enter');
    expect((await exported(options, name)).name).toBe(name);
    await addPasted(options, name, 'scat');
    await expect.poll(async () => wordsIn(await browser.openPopup())).toEqual(['SCAT']);

    await button(rowOf(options, name), 'Delete').dblclick();
    await options.keyboard.press('Enter');
    await button(rowOf(options, name), 'Delete').click();
    await button(options, 'Delete for good').click();
    await expect.poll(() => namesIn(options)).toEqual(BUNDLED);
    await (await browser.openPopup()).locator('.summary').getByText('English').waitFor();
  });

  test('ready-made dictionaries are imported, by dropping too, and Hunspell is expanded', async () => {
    const options = await (await Browser.forTest()).openOptions();
    await chooseFiles(options, 'Word lists', {
      'table.gz': await saveDictionary(await dictionaryOf('cat'), { format: 'fastdico' }),
    });
    await addWords(options, 'table');
    const polish = [...(await saveDictionary(await dictionaryOf('żółw', 'pl')))];
    const dataTransfer = await options.evaluateHandle((bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([Uint8Array.from(bytes)], 'turtle.dawg'));
      return dropped;
    }, polish);
    await options.locator('.drop').first().dispatchEvent('drop', { dataTransfer });
    await addWords(options, 'turtle');
    expect([...(await exported(options, 'turtle')).words()]).toEqual(['ŻÓŁW']);

    await chooseFiles(options, 'Word lists', HUNSPELL);
    await addWords(options, 'pets');
    expect([...(await exported(options, 'pets')).words()]).toEqual(['CAT', 'CATS']);
  });

  test('archives and spreadsheets are read, and the tile set is proposed until the user chooses one', async () => {
    const options = await (await Browser.forTest()).openOptions();
    await chooseFiles(options, 'Word lists', {
      'haus.zip': zip({ 'a\\desktop.ini': '[.Shell]', 'a\\haus.txt': Buffer.from('Käse\nmüde\n', 'latin1') }),
      'more.gz': Buffer.concat([gzipSync('eins\n'), gzipSync('zwei\n')]),
      'sheet.xlsx': spreadsheet([['Wort'], ['drei'], ['vier']]),
    });
    await options.getByText('This tile set is proposed').waitFor();
    await addWords(options, 'haus');
    expect([...(await exported(options, 'haus')).words()].sort().join()).toBe('DREI,EINS,KÄSE,MÜDE,VIER,ZWEI');

    await button(options, 'Close').click();
    await choice(options, 'Tile set').selectOption('nl');
    await options.getByLabel('Or paste words', { exact: true }).fill('Käse\nmüde\nStraße');
    await options.getByText('The tile set “de” keeps them').waitFor();
    expect(await choice(options, 'Tile set').inputValue()).toBe('nl');
  });

  test('a language is added from its downloaded package, with its tiles, its name and its compounds', async () => {
    const options = await (await Browser.forTest()).openOptions();
    expect(await options.getByRole('link', { name: 'German' }).getAttribute('href')).toMatch(/^https:.*german/);
    await chooseFiles(options, 'Word lists', {
      'dictionary-de-3.0.0.tgz': tgz({
        'package/package.json': '{}',
        'package/index.aff': 'SET UTF-8\nCOMPOUNDFLAG x\n',
        'package/index.dic': '3\nHaus/x\ntür/x\nBMW\n',
      }),
    });
    await options.getByText('Skipped as abbreviations').waitFor();
    await button(options, 'Add').click();
    expect([...(await exported(options, 'German')).words()]).toEqual(['HAUS', 'HAUSTÜR', 'TÜR']);
  });

  test('a spelling dictionary gets its tiles and loses its names, even if Add is pressed at once', async () => {
    const options = await (await Browser.forTest()).openOptions();
    const italian = zip({ 'description.xml': '', 'it_IT.aff': '', 'it_IT.dic': '3\ngatto\nRoma\nRAI\n' });
    await chooseFiles(options, 'Word lists', { 'dict-it.oxt': italian });
    await button(options, 'Add').evaluate((add) => add.click());
    const added = await exported(options, 'Italian');
    expect([added.tileSet.definition.language, ...added.words()]).toEqual(['it', 'GATTO']);

    await button(options, 'Close').click();
    await chooseFiles(options, 'Word lists', { 'dict-it.oxt': italian });
    await options.getByRole('checkbox', { name: 'Leave out capitalised', checked: true }).click();
    await options.getByLabel('Name', { exact: true }).fill('With names');
    await addWords(options, 'With names');
    expect([...(await exported(options, 'With names')).words()]).toEqual(['GATTO', 'RAI', 'ROMA']);
  });

  test('says so when a chosen file has changed, and when an import is lost', async () => {
    const browser = await Browser.forTest();
    const options = await browser.openOptions();
    const path = join(folderWith({ 'pets.txt': 'cat' }), 'pets.txt');
    const choose = () => options.getByLabel('Word lists').setInputFiles(path);
    await choose();
    await options.getByText('CAT', { exact: true }).waitFor();
    writeFileSync(path, 'cat\ndog');
    utimesSync(path, 1000, 1000);
    await button(options, 'Add').click();
    await options.getByText('pets.txt has been changed or moved').waitFor();

    await choose();
    await holdNextCompile(browser);
    await button(options, 'Add').click();
    await options.getByRole('progressbar').waitFor();
    await browser.closeOffscreen();
    await options.getByText('Adding “pets” was cut short').waitFor();
    await addWords(options, 'pets');
    expect((await exported(options, 'pets')).wordCount).toBe(2);
  });

  test('My words go into an export on request, and a backup brings everything to another browser', async () => {
    const first = await Browser.forTest();
    const options = await first.openOptions();
    await addPasted(options, 'pets', 'cat\nact');
    await solveWith(first, 'pets');
    await first.popup.getByRole('tab', { name: 'My words' }).click();
    for (const [word, action] of [
      ['scat', 'Add'],
      ['act', 'Hide'],
    ]) {
      await first.popup.getByRole('textbox', { name: 'Word' }).fill(word);
      await button(first.popup, action).click();
      await first.popup.getByText(word.toUpperCase(), { exact: true }).last().waitFor();
    }
    await first.closePopup();
    await options.getByRole('checkbox').first().check();
    await button(rowOf(options, 'pets'), 'Export').click();
    const merged = await loadDictionary(await saved(options, button(options, 'With My words')));
    expect([...merged.words()]).toEqual(['CAT', 'SCAT']);
    const backup = await saved(options, button(options, 'Save a backup'));

    const second = await Browser.forTest();
    const other = await second.openOptions();
    await addPasted(other, 'pets', 'cast');
    await chooseFiles(other, 'Restore a backup', { 'cut.json': backup.subarray(0, -9) });
    await other.getByText('cut.json is not a backup').waitFor();
    for (const outcome of ['these dictionaries: pets (2).', 'Restored your words and settings.']) {
      await chooseFiles(other, 'Restore a backup', { 'backup.json': backup });
      await other.getByText(outcome).waitFor();
    }
    expect(await namesIn(other)).toEqual([...BUNDLED, 'pets', 'pets (2)']);
    await expect.poll(() => other.getByRole('checkbox').first().isChecked()).toBe(true);
    await other.getByRole('checkbox').first().uncheck();
    expect(await solveWith(second, 'pets (2)')).toEqual(['SCAT', 'CAT']);
  });

  test('a backup that differs from the user’s settings asks first, and the fields show the answer', async () => {
    const options = await (await Browser.forTest()).openOptions();
    const [hints, port] = [options.getByRole('checkbox').first(), options.getByLabel('Port')];
    async function setPort(value) {
      await port.fill(value);
      await port.blur();
      await options.getByText(`--port ${value}`).waitFor();
    }
    await hints.check();
    await setPort('7500');
    const backup = await saved(options, button(options, 'Save a backup'));
    await hints.uncheck();
    await setPort('7600');
    for (const [answer, fields] of [
      ['Cancel', [false, '7600']],
      ['Keep mine', [false, '7600']],
      ['Take the backup’s', [true, '7500']],
    ]) {
      await chooseFiles(options, 'Restore a backup', { 'backup.json': backup });
      await options.getByText('Daemon: off (port 7500) instead of off (port 7600)').waitFor();
      await options.getByText('Turned on: “Hints only').waitFor();
      await button(options, answer).click();
      if (answer !== 'Cancel') await options.getByText('Restored').waitFor();
      await expect.poll(async () => [await hints.isChecked(), await port.inputValue()]).toEqual(fields);
    }
  });

  test('a restore asks before it moves a word or changes the dictionary, and keeps two copies of one list apart', async () => {
    const data = Buffer.from(await saveDictionary(await dictionaryOf('cat cats'))).toString('base64');
    const copy = (id) => ({ id, name: id, revision: 'one original', data });
    const myWords = [
      { dictionary: 'en', hidden: ['TASC'], added: [] },
      { dictionary: 'mine', hidden: [], added: ['ACT'] },
      { dictionary: 'pets', hidden: [], added: ['SCAT'] },
    ];
    const [settings, dictionaries] = [{ dictionary: 'pets', myWords }, [copy('mine'), copy('pets')]];
    const backup = JSON.stringify({ format: 'dawgle-backup', version: 1, settings, dictionaries });
    const browser = await Browser.forTest();
    await solveWith(browser, 'English');
    await openTab(browser.popup, 'My words');
    await browser.popup.getByRole('textbox', { name: 'Word' }).fill('tasc');
    await button(browser.popup, 'Add').click();
    await browser.popup.getByText('Added (1)').waitFor();

    const options = await browser.openOptions();
    async function restore(answer) {
      await options.bringToFront();
      await chooseFiles(options, 'Restore a backup', { 'backup.json': backup });
      await options.getByText('In “English”, from Added to Hidden (1): TASC').waitFor();
      await options.getByText('Chosen dictionary: “pets” instead of “English”').waitFor();
      await button(options, answer).click();
      await options.getByText('Restored').waitFor();
    }
    await restore('Keep mine');
    expect(await solveWith(browser, 'English')).toContain('TASC');
    await browser.closePopup();
    await restore('Take the backup’s');
    expect(await namesIn(options)).toEqual([...BUNDLED, 'mine', 'pets']);
    const popup = await browser.popupOn();
    // A game that has not been played before starts with the chosen dictionary.
    await choice(popup, 'Kind of puzzle').selectOption('crossword');
    await expect.poll(() => choice(popup, 'Dictionary').locator(':checked').textContent()).toBe('pets');
    await choice(popup, 'Kind of puzzle').selectOption('paths');
    await wordList(popup).waitFor();
    expect(await solveWith(browser, 'pets')).toEqual(['CATS', 'SCAT', 'CAT']);
    expect(await solveWith(browser, 'mine')).toEqual(['CATS', 'ACT', 'CAT']);
    expect(await solveWith(browser, 'English')).not.toContain('TASC');
  });

  test('an import leaves another tab’s form and preview alone', async () => {
    const browser = await Browser.forTest();
    const other = await browser.openOptions();
    await pasteBox(other).fill('unsent');
    const options = await browser.context.newPage();
    await options.goto(other.url());
    await addPasted(options, 'pets', 'cat');
    await expect.poll(() => pasteBox(options).inputValue()).toBe('');
    await other.bringToFront();
    await other.getByText('Added “pets”').waitFor();
    await other.getByText('UNSENT', { exact: true }).waitFor();
    expect(await pasteBox(other).inputValue()).toBe('unsent');
  });

  test('Cancel at the last moment replaces nothing', async () => {
    const browser = await Browser.forTest();
    const options = await browser.openOptions();
    await addPasted(options, 'pets', 'cat');
    await cancelAtTheLastMoment(browser, options);
    await button(options, 'Replace “pets”').waitFor();
    expect((await exported(options, 'pets')).wordCount).toBe(1);
  });

  test('a compile holds up no solve, stops on Cancel, and outlives the page', async () => {
    const browser = await Browser.forTest();
    let options = await browser.openOptions();
    const { offscreen } = await holdNextCompile(browser);
    await chooseFiles(options, 'Word lists', { 'big.txt': manyWords(50_000).join('\n') });
    await button(options, 'Add').click();
    await options.getByRole('progressbar').waitFor();
    expect(await solveWith(browser, 'English')).toContain('CATS');
    await button(options, 'Cancel').click();
    await expect.poll(() => offscreen.workers().filter((worker) => worker.url().includes('compile'))).toEqual([]);
    expect(await namesIn(options)).toEqual(BUNDLED);

    await offscreen.evaluate('delete window.release');
    const hold = await holdNextCompile(browser);
    await button(options, 'Add').click();
    await options.getByRole('progressbar').waitFor();
    await options.close();
    await hold.release();
    options = await browser.openOptions();
    await options.getByText('Added “big”').waitFor();
    expect((await exported(options, 'big')).wordCount).toBe(50_000);
  });

  test('a full disk changes nothing, and damaged entries spare the others', async () => {
    const browser = await Browser.forTest();
    const options = await browser.openOptions();
    for (const name of ['good', 'rotten']) await addPasted(options, name, 'cat');
    await (await browser.offscreen()).evaluate(() => {
      const realPut = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...args) {
        if (this.name === 'files') throw new DOMException('full', 'QuotaExceededError');
        return realPut.apply(this, args);
      };
    });
    await options.getByLabel('Name', { exact: true }).fill('good');
    await options.getByLabel('Or paste words', { exact: true }).fill('act\nscat');
    await button(options, 'Replace “good”').click();
    await options.getByText('The disk is full').waitFor();

    await options.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const transaction = (await result(indexedDB.open('dawgle'))).transaction(['dictionaries', 'files'], 'readwrite');
      const records = transaction.objectStore('dictionaries');
      const rotten = (await result(records.getAll())).findIndex(({ name }) => name === 'rotten');
      transaction.objectStore('files').put(new ArrayBuffer(9), (await result(records.getAllKeys()))[rotten]);
      records.put('junk', 'junk');
      await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    });
    await browser.closeOffscreen();
    await rowOf(options, 'rotten').getByRole('alert').waitFor();
    await options.getByText('its record cannot be read').waitFor();
    expect(await wordCountOf(options, 'good')).toBe('1');
    expect(await solveWith(browser, 'good')).toEqual(['CAT']);
  });
});

describe('with the daemon', () => {
  test('nothing connects until it is turned on', async () => {
    const sockets = [];
    const server = createServer((socket) => sockets.push(socket.destroy()));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    const options = await (await Browser.forTest()).openOptions();
    await options.getByLabel('Port').fill(`${server.address().port}`);
    await addPasted(options, 'mine', 'cat');
    expect(sockets).toEqual([]);
    await options.getByLabel('Connect to the daemon').check();
    await expect.poll(() => sockets.length).toBeGreaterThan(1);
    await options.getByText('not answering').waitFor();
  });

  test('what it compiled still solves after a browser restart without it', async () => {
    const [daemon, profile] = [await startDaemon(), folderWith()];
    const first = await Browser.start({ profile });
    const options = await connect(await first.openOptions(), daemon);
    await chooseFiles(options, 'Word lists', HUNSPELL);
    await options.getByLabel('Compile with the daemon').check();
    await addWords(options, 'pets');
    expect(await solveWith(first, 'pets')).toEqual(['CATS', 'CAT']);
    await first.close();
    await daemon.stop();

    const second = await Browser.forTest({ profile });
    // With the daemon on, the offscreen document starts with the browser.
    await second.offscreen();
    expect(await solveWith(second, 'pets')).toEqual(['CATS', 'CAT']);
  });

  test('a watched list reaches the popup with every good save, even one made while the daemon was off', async () => {
    const folder = folderWith({ 'club.txt': 'cat' });
    const daemon = await startDaemon({ args: ['--watch', folder] });
    const browser = await Browser.forTest();
    const options = await connect(await browser.openOptions(), daemon);
    await button(options, 'Install').click();
    await rowOf(options, 'club').waitFor();
    expect(await solveWith(browser, 'club')).toEqual(['CAT']);
    writeFileSync(join(folder, 'club.txt'), 'act');
    await expect.poll(() => wordsIn(browser.popup)).toEqual(['ACT']);

    writeFileSync(join(folder, 'club.txt'), '<b>кот</b>');
    await options.getByText(/club.txt:1.*“<b>кот<\/b>”/).waitFor();
    expect(await solveWith(browser, 'club')).toEqual(['ACT']);

    await daemon.stop();
    writeFileSync(join(folder, 'club.txt'), 'scat');
    await startDaemon({ ...daemon, args: ['--watch', folder] });
    await expect.poll(() => wordsIn(browser.popup), { timeout: 60_000 }).toEqual(['SCAT']);
  });

  test('a renamed or replaced dictionary is the user’s own, and the daemon’s can be removed', async () => {
    const daemon = await startDaemon();
    const client = await Client.ready(daemon.url);
    const names = ['a-renamed', 'b-replaced', 'c-following'];
    for (const name of names) await client.compile(name, 'cat');
    const options = await connect(await (await Browser.forTest()).openOptions(), daemon);
    const stored = (name) => options.getByRole('listitem').filter({ hasText: name });
    for (const name of names) {
      await button(stored(name), 'Install').click();
      await rowOf(options, name).waitFor();
    }
    await button(rowOf(options, 'a-renamed'), 'Rename').click();
    await options.getByLabel('New name').fill('mine');
    await options.keyboard.press('Enter');
    await addPasted(options, 'b-replaced', 'hen');
    for (const name of names) await client.compile(name, 'dog\nfox');
    const countOf = (name) => wordCountOf(options, name);
    await expect.poll(() => countOf('c-following')).toBe('2');
    expect([await countOf('mine'), await countOf('b-replaced')]).toEqual(['1', '1']);

    await button(stored('c-following'), 'Remove').dblclick();
    await button(options, 'Delete for good').click();
    await expect.poll(() => client.names()).toEqual(names.slice(0, 2));
    await rowOf(options, 'c-following').getByText('Follows').waitFor({ state: 'detached' });
  });

  test('a daemon with another store replaces nothing unasked, and the first is still followed', async () => {
    const [first, second] = [await startDaemon(), await startDaemon()];
    const [one, two] = [await Client.ready(first.url), await Client.ready(second.url)];
    await one.compile('pets', 'cat');
    await two.compile('pets', 'dog\nhen');
    const options = await connect(await (await Browser.forTest()).openOptions(), first);
    async function switchTo({ port }) {
      await options.getByLabel('Port').fill(`${port}`);
      await options.getByLabel('Port').blur();
    }
    await button(options, 'Install').click();
    await rowOf(options, 'pets').waitFor();
    await switchTo(second);
    await options.getByText('does not update it').waitFor();
    expect(await wordCountOf(options, 'pets')).toBe('1');
    await two.call('dictionary/remove', { name: 'pets' });
    await options.getByText('The daemon has no dictionaries').waitFor();

    await one.compile('pets', 'cat\nact\nscat');
    await switchTo(first);
    await expect.poll(() => wordCountOf(options, 'pets')).toBe('3');

    await two.compile('pets', 'dog\nhen');
    await switchTo(second);
    await button(options, 'Install').click();
    await button(options.getByRole('alertdialog'), 'Replace “pets”').click();
    await expect.poll(() => wordCountOf(options, 'pets')).toBe('2');
  });

  test('a copy from an older release follows the daemon that has its file, and no other', async () => {
    const [first, second] = [await startDaemon(), await startDaemon()];
    const one = await Client.ready(first.url);
    const { revision } = (await one.compile('pets', 'cat')).result.dictionary;
    await (await Client.ready(second.url)).compile('pets', 'dog\nhen');
    const { data } = (await one.call('dictionary/read', { name: 'pets' })).result;
    const dictionaries = [{ id: 'old', name: 'pets', follows: 'pets', revision, data }];
    const backup = JSON.stringify({ format: 'dawgle-backup', version: 1, settings: {}, dictionaries });
    const options = await (await Browser.forTest()).openOptions();
    await chooseFiles(options, 'Restore a backup', { 'backup.json': backup });
    await rowOf(options, 'pets').waitFor();
    await connect(options, second);
    await options.getByText('does not update it').waitFor();
    expect(await wordCountOf(options, 'pets')).toBe('1');

    await options.getByLabel('Connect to the daemon').uncheck();
    await connect(options, first);
    await options.getByText('Installed', { exact: true }).waitFor();
    await one.compile('pets', 'cat\nact\nscat');
    await expect.poll(() => wordCountOf(options, 'pets')).toBe('3');
    await chooseFiles(options, 'Restore a backup', { 'backup.json': backup });
    await options.getByText('Restored your words and settings.').waitFor();
  });

  test('Cancel after the daemon has stored its result says that it came too late', async () => {
    const daemon = await startDaemon();
    await (await Client.ready(daemon.url)).compile('pets', 'cat');
    const browser = await Browser.forTest();
    const options = await connect(await browser.openOptions(), daemon);
    await button(options, 'Install').click();
    await rowOf(options, 'pets').waitFor();
    await options.getByLabel('Compile with the daemon').check();
    await cancelAtTheLastMoment(browser, options);
    await options.getByText('too late to cancel').waitFor();
    expect(await wordCountOf(options, 'pets')).toBe('2');
  });

  test('the link comes back when the extension is turned off and on', async () => {
    const browser = await Browser.forTest();
    await (await connect(await browser.openOptions(), await startDaemon())).close();
    const settings = await browser.context.newPage();
    await settings.goto('chrome://extensions/');
    await settings.evaluate(() => chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true }));
    const closed = (await browser.offscreen()).waitForEvent('close');
    await settings.evaluate((id) => chrome.management.setEnabled(id, false), browser.id);
    await closed;
    await settings.evaluate((id) => chrome.management.setEnabled(id, true), browser.id);
    expect((await browser.offscreen()).isClosed()).toBe(false);
  });

  test('Cancel stops its work, and its death installs nothing', async () => {
    const daemon = await startDaemon();
    const options = await connect(await (await Browser.forTest()).openOptions(), daemon);
    await chooseFiles(options, 'Word lists', Object.fromEntries(SLOW_FILES.map(({ name, text }) => [name, text])));
    await options.getByLabel('Compile with the daemon').check();
    await button(options, 'Add').click();
    await button(options, 'Cancel').click();
    const client = await Client.ready(daemon.url);
    await client.compile('quick', 'cat');
    expect(await client.names()).toEqual(['quick']);

    await button(options, 'Add').click();
    await options.getByRole('progressbar').waitFor();
    await daemon.stop();
    await options.getByRole('alert').getByText('not answering').waitFor();
    expect(await namesIn(options)).toEqual(BUNDLED);
  });
});
