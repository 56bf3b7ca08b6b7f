// Boards that are only pixels: random descriptions of them, and a function that draws one in a browser.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';

/** None of these families is among the recogniser's own. */
const FOREIGN_FONTS = 'lato inter rubik merriweather bitter fira-mono quicksand barlow-condensed lora baloo-2'
  .split(' ')
  .flatMap((family) => [400, 700].map((weight) => `${family}-${weight}`));

/** The page behind the board, the tiles and the letters. */
const COLOURS = [
  ['#ffffff', '#e4e4e4', '#111111'],
  ['#121213', '#3a3a3c', '#ffffff'],
  ['#1e5aa8', '#fdf6e3', '#14286e'],
  ['#3d6b35', '#e9c07b', '#3b2410'],
  ['#000000', '#000000', '#33ff33'],
  ['#faf8ef', '#f26b5b', '#ffffff'],
  ['#ffffff', '#ffffff', '#333333'],
  ['#2b1055', '#7a3fd1', '#ffe14d'],
  ['#f4f4f4', '#dfe7ee', '#8a97a3'],
  ['#222222', '#2f9e6e', '#c4161c'],
];
const BAG = [...'EEEEAAAIIIOOONNRRTTSSLLUUDDGBCMPFHVWYKJXZ', 'QU'];

export function pictures({ areDice, fonts = FOREIGN_FONTS }) {
  const sometimes = (oneIn) => fc.nat(oneIn - 1).map((n) => n === 0);
  const cells = fc.record({ text: fc.constantFrom(...BAG), turn: fc.nat(areDice ? 3 : 0), roll: fc.nat(9) });
  return fc
    .record({
      shape: fc.constantFrom([4, 4], [4, 4], [5, 5], [5, 5], [3, 3], [6, 6], [4, 5], [8, 6]),
      cells: fc.array(cells, { minLength: 48, maxLength: 48 }),
      font: fc.constantFrom(...fonts),
      colours: fc.constantFrom(...COLOURS),
      pitch: fc.constantFrom(32, 40, 48, 56, 64, 80, 100, 128, 180),
      letterShare: fc.constantFrom(0.4, 0.46, 0.52, 0.58),
      tile: fc.constantFrom('square', 'rounded', 'round', 'outlined', 'shaded'),
      isLower: areDice ? fc.constant(false) : sometimes(4),
      hasPoints: sometimes(4),
      hasHoles: sometimes(5),
      isJpeg: sometimes(4),
    })
    .map(({ shape: [rows, columns], cells, hasHoles, ...look }) => {
      const grid = Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
      // Only every other cell may be a hole, so that every row and column keeps a letter.
      const isHole = (cell, row, column) => hasHoles && rows > 3 && cell.roll < 2 && (row + column) % 2 === 1;
      const holed = grid.map((line, row) =>
        line.map((cell, column) => (isHole(cell, row, column) ? { ...cell, text: '.' } : cell)),
      );
      return { ...look, areDice, grid: holed };
    });
}

export function pictureOf(board, look = {}) {
  const grid = board
    .split('\n')
    .map((line, row) =>
      line.split(' ').map((text, column) => ({ text, turn: look.areDice ? (row + column) % 4 : 0, roll: column })),
    );
  return { grid, font: 'lato-700', colours: COLOURS[2], pitch: 72, letterShare: 0.5, tile: 'rounded', ...look };
}

export const boardOf = ({ grid }) => grid.map((row) => row.map(({ text }) => text).join(' ')).join('\n');

/** Gives a page the fonts, and `paint(picture)`, which returns a canvas. */
export async function addPainter(page, fonts = FOREIGN_FONTS) {
  const files = fonts.flatMap((font) => {
    const [, family, weight] = /(.*)-(\d+)$/.exec(font);
    return ['latin', 'latin-ext'].map((subset) => [
      `${subset}-${font}`,
      readFileSync(`node_modules/@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`, 'base64'),
    ]);
  });
  await page.evaluate(async (all) => {
    for (const [name, base64] of all) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      document.fonts.add(await new FontFace(name, bytes).load());
    }
  }, files);
  await page.evaluate(`void (globalThis.paint = ${paint})`);
}

/** Runs in the browser. The board lies one cell from the left and two from the top, among a game's usual text. */
function paint({ grid, font, colours: [page, tile, ink], pitch, letterShare, ...look }) {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: (grid[0].length + 4) * pitch, height: (grid.length + 3) * pitch });
  const context = canvas.getContext('2d');
  const write = (text, size, x, y, textAlign = 'center') => {
    Object.assign(context, { font: `${size}px latin-${font}, latin-ext-${font}`, fillStyle: ink, textAlign });
    context.fillText(text, x, y);
  };
  context.fillStyle = page;
  context.fillRect(0, 0, canvas.width, canvas.height);
  write('Score 120   Time 2:47', pitch * 0.35, pitch, pitch * 1.2, 'left');
  for (const [line, word] of ['Found', 'TEARS', 'RATES', 'stare', 'note'].entries()) {
    write(word, pitch * 0.25, (grid[0].length + 1.7) * pitch, (2.4 + line * 0.4) * pitch, 'left');
  }

  function paintTile() {
    const half = pitch * 0.45;
    const shading = context.createLinearGradient(0, -half, 0, half);
    shading.addColorStop(0, '#ffffff28');
    shading.addColorStop(1, '#00000028');
    context.beginPath();
    context.roundRect(-half, -half, 2 * half, 2 * half, { square: 0, round: half }[look.tile] ?? pitch * 0.12);
    context.fillStyle = tile;
    context.fill();
    Object.assign(context, { fillStyle: shading, strokeStyle: ink, lineWidth: Math.max(1, pitch / 40) });
    if (look.tile === 'shaded') context.fill();
    if (look.tile === 'outlined') context.stroke();
  }

  function paintCell({ text, turn, roll }) {
    paintTile();
    if (look.hasPoints && look.tile !== 'round')
      write(`${roll + 1}`, pitch * 0.18, pitch * 0.39, pitch * 0.39, 'right');
    context.rotate((turn * Math.PI) / 2);
    const size = pitch * letterShare * (text.length > 1 ? 0.85 : 1);
    const written = look.isLower ? text.toLowerCase() : text[0] + text.slice(1).toLowerCase();
    write(written, size, 0, size * (look.isLower ? 0.28 : 0.35));
    if (!look.areDice || !/^[MNWZ]$/.test(text)) return;
    const { width } = context.measureText(written);
    context.fillRect(-width / 2, size * 0.45, width, Math.max(1, size * 0.07));
  }

  for (const [row, cells] of grid.entries()) {
    for (const [column, cell] of cells.entries()) {
      context.setTransform(1, 0, 0, 1, (column + 1.5) * pitch, (row + 2.5) * pitch);
      if (cell.text !== '.') paintCell(cell);
    }
  }
  context.resetTransform();
  return canvas;
}

/** The picture as an image file, as a screenshot or a phone would save it. */
export async function imageOf(page, picture) {
  const type = picture.isJpeg ? 'image/jpeg' : 'image/png';
  const url = await page.evaluate(([each, format]) => paint(each).toDataURL(format, 0.8), [picture, type]);
  return Buffer.from(url.split(',')[1], 'base64');
}
