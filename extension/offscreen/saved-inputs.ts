// What survives a restart of the popup's session: its inputs, and never its results.
import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import type { Inputs } from '../messaging/session.ts';
import { offeredBoard } from './page-inputs.ts';
import { INITIAL_STATE, type SessionState } from './session-state.ts';
import type { SavedInputs } from './settings.ts';

export function inputsToSave({ inputs, typed, page }: SessionState, before: SavedInputs): SavedInputs {
  const fits = (candidate?: Inputs) => !candidate || candidate.board.length <= MAX_BOARD_CHARACTERS;
  const boards = page && [...new Set([offeredBoard(page.reading), page.reading.boards[page.chosen]])];
  return {
    inputs: fits(inputs) ? inputs : before.inputs,
    typed: fits(typed) ? typed : before.typed,
    reading: boards && { ...page.reading, boards, preferred: 0 },
  };
}

export function restoredState({ inputs = INITIAL_STATE.inputs, typed, reading }: SavedInputs): SessionState {
  const page = reading && { reading, chosen: reading.boards.length - 1, switchedToFree: false, isRestored: true };
  return { ...INITIAL_STATE, inputs, typed, page };
}
