// Draws a board of letters as a game would. It refers to nothing outside itself, so that a browser can run it too.

/** The board lies one cell from the left and two from the top, among a game's usual text. */
export function paint(picture, canvas = document.createElement('canvas')) {
  const {
    grid,
    font,
    colours,
    pitch,
    letterShare,
    words = ['Found', 'TEARS', 'RATES', 'stare', 'note'],
    ...look
  } = picture;
  const [page, tile, ink] = colours;
  const [rows, columns] = [grid.length, grid[0].length];
  Object.assign(canvas, {
    width: (columns + (picture.words ? 8 : 4)) * pitch,
    height: (rows + (look.buttons ? 4 : 3)) * pitch,
  });
  const context = canvas.getContext('2d');
  const write = (text, size, x, y, textAlign = 'center', fillStyle = ink) => {
    Object.assign(context, { font: `${size}px latin-${font}, latin-ext-${font}`, fillStyle, textAlign });
    context.fillText(text, x, y);
  };
  function fill(colour, x, y, width, height, radius) {
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    context.fillStyle = colour;
    context.fill();
  }
  const goTo = (row, column) => context.setTransform(1, 0, 0, 1, (column + 1.5) * pitch, (row + 2.5) * pitch);

  context.fillStyle = page;
  context.fillRect(0, 0, canvas.width, canvas.height);
  write('Score 120   Time 2:47', pitch * 0.35, pitch, pitch * 1.2, 'left');
  const [wordSize, lineHeight] = picture.words ? [0.5, 0.8] : [0.25, 0.4];
  for (const [line, word] of words.entries())
    write(word, pitch * wordSize, (columns + 1.7) * pitch, (2.4 + line * lineHeight) * pitch, 'left');
  if (look.tray)
    fill(
      look.tray,
      (columns / 2 + 1) * pitch,
      (rows / 2 + 2) * pitch,
      (columns + 0.3) * pitch,
      (rows + 0.3) * pitch,
      pitch / 5,
    );

  function paintTile() {
    const half = pitch * 0.45;
    const shading = context.createLinearGradient(0, -half, 0, half);
    shading.addColorStop(0, '#ffffff28');
    shading.addColorStop(1, '#00000028');
    fill(tile, 0, 0, 2 * half, 2 * half, { square: 0, round: half }[look.tile] ?? pitch * 0.12);
    Object.assign(context, { fillStyle: shading, strokeStyle: ink, lineWidth: Math.max(1, pitch / 40) });
    if (look.tile === 'shaded') context.fill();
    if (look.tile === 'outlined') context.stroke();
  }

  function paintCell({ text, turn, roll, value = roll + 1, label }) {
    // Dice lie loosely in their tray.
    if (look.tray)
      context.transform(
        1,
        (roll - 4.5) / 45,
        (4.5 - roll) / 45,
        1,
        ((roll % 3) - 1) * pitch * 0.03,
        ((roll % 2) - 0.5) * pitch * 0.05,
      );
    if (look.tile !== 'none') paintTile();
    if (look.hasPoints && look.tile !== 'round') write(`${value}`, pitch * 0.18, pitch * 0.39, pitch * 0.39, 'right');
    if (look.hasGems && roll > 6) fill('#e040e0', -pitch * 0.32, pitch * 0.3, pitch * 0.13, pitch * 0.19, pitch * 0.05);
    if (label) {
      fill(
        ['#2f86c8', '#d8344f', '#8a4fd8', '#d07c00'][roll % 4],
        -pitch * 0.35,
        -pitch * 0.35,
        pitch * 0.33,
        pitch * 0.33,
        pitch,
      );
      write(label, pitch * 0.16, -pitch * 0.35, -pitch * 0.295, 'center', '#ffffff');
    }
    context.rotate((turn * Math.PI) / 2);
    const size = pitch * letterShare * (text.length > 1 ? 0.85 : 1);
    const written = look.isLower ? text.toLowerCase() : text.replace('QU', 'Qu');
    write(written, size, 0, size * (look.isLower ? 0.28 : 0.35));
    if (!look.areDice || !/^[MNWZ]$/.test(text)) return;
    const { width } = context.measureText(written);
    context.fillRect(-width / 2, size * 0.45, width, Math.max(1, size * 0.07));
  }

  for (const [row, cells] of grid.entries()) {
    for (const [column, cell] of cells.entries()) {
      goTo(row, column);
      if (cell.text !== '.') paintCell(cell);
    }
  }
  for (const [column, text] of (look.footer?.split(/ +/) ?? []).entries()) {
    goTo(rows - 1, column);
    write(text, pitch * 0.18, pitch * 0.39, pitch * 0.74, 'right', tile);
  }
  // In line with the board, but smaller and of another colour.
  for (const [column, text] of (look.buttons ?? []).slice(0, columns).entries()) {
    goTo(rows + 0.1, column);
    fill('#7a2e0e', 0, 0, pitch * 0.7, pitch * 0.7, pitch * 0.2);
    write(text, pitch * letterShare * 0.7, 0, pitch * letterShare * 0.25, 'center', '#ffffff');
  }
  context.resetTransform();
  return canvas;
}
