// Small game pages, written for these tests.

export const STYLE = `<style>
  body { font: 16px sans-serif; margin: 20px }
  .board { display: grid; gap: 8px; width: max-content; margin: 12px 0 }
  .tile { position: relative; display: grid; place-content: center; width: 56px; height: 56px; background: #eed; font-size: 28px }
</style>`;

export const rowsOf = (board) => board.split('/').map((row) => (row.includes(' ') ? row.split(' ') : [...row]));

/** A board as the popup's field holds it. */
export const spaced = (board) =>
  rowsOf(board)
    .map((row) => row.join(' '))
    .join('\n')
    .toUpperCase();

const plainTile = (letter) => `<div class="tile">${letter}</div>`;

export function gridHtml(board, tile = plainTile, attributes = '') {
  const rows = rowsOf(board);
  const tiles = rows.flat().map((letter, index) => (letter === '.' ? '<div></div>' : tile(letter, index)));
  return `<div ${attributes}><div class="board" style="grid-template-columns: repeat(${rows[0].length}, auto)">${tiles.join('')}</div></div>`;
}

export function pageHtml(body, language = 'en') {
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><title>Game</title>${STYLE}<body>${body}</body></html>`;
}

export const gamePage = (board, language) => pageHtml(gridHtml(board), language);
export const PLAIN_PAGE = pageHtml('<h1>News</h1><p>Nothing to play here.</p>');
