import { readdirSync } from 'node:fs';

const ENGLISH = { letters: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'], language: 'en' };

/** Calls the built recogniser's worker from one of the extension's pages, without the popup's help. */
export async function recogniserOn(page) {
  const file = readdirSync('dist/extension/assets').find((name) => name.startsWith('recogniser-worker'));
  const worker = await page.evaluateHandle((url) => new Worker(url, { type: 'module' }), `/assets/${file}`);
  return (image, alphabet = ENGLISH) =>
    worker.evaluate(
      async (target, [base64, letters]) => {
        const blob = await (await fetch(`data:;base64,${base64}`)).blob();
        const argumentList = [blob, letters].map((value) => ({ type: 'RAW', value }));
        target.postMessage({ id: '', type: 'APPLY', path: ['recognise'], argumentList });
        const { data } = await new Promise((resolve) => target.addEventListener('message', resolve, { once: true }));
        if (data.name === 'throw') throw new Error(JSON.stringify(data.value));
        return data.value;
      },
      [image.toString('base64'), alphabet],
    );
}

/** If the board's shape is wrong, or none was found, every cell counts as wrong and as unmarked. */
export function compare(board, recognition) {
  const shapeOf = (text) => `${text?.split('\n').map((row) => row.split(' ').length)}`;
  const wanted = board.split(/\s/);
  const read = shapeOf(recognition?.board) === shapeOf(board) ? recognition.board.split(/\s/) : [];
  const marked = read.length > 0 ? recognition.doubts.map(({ cell }) => cell) : [];
  const wrong = [...wanted.keys()].filter((cell) => read[cell] !== wanted[cell]);
  return { cells: wanted.length, wrong, marked, wrongAndMarked: wrong.filter((cell) => marked.includes(cell)) };
}
