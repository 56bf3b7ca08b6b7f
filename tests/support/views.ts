// Locators and actions for the popup and the page panel, by what a user sees.

export const boardField = (popup) => popup.getByRole('textbox', { name: 'Board', exact: true });
export const button = (view, name) => view.getByRole('button', { name, exact: true });
export const wordList = (view) => view.getByRole('listbox');
export const wordsIn = (view) => wordList(view).locator('.word').allInnerTexts();
export const wordOption = (view, word) => wordList(view).getByText(word, { exact: true });
export const selectedWord = (view) => wordList(view).locator('[aria-selected=true] .word').innerText();

export async function solveTyped(popup, board) {
  await boardField(popup).fill(board);
  await button(popup, 'Solve').click();
}

/** The cells of the drawn path, in the order of the numbers on them. */
export function drawnPath(popup) {
  return popup.locator('.cell').evaluateAll((cells) => {
    const path = [];
    for (const [cell, { dataset }] of cells.entries()) if (dataset.step) path[dataset.step - 1] = cell;
    return path;
  });
}
