// What survives a restart of the popup's session: its inputs, and never its results.
import { MAX_BOARD_CHARACTERS } from '../../shared/board/board.ts';
import type { Inputs, SessionEvent } from '../messaging/session.ts';
import { offeredBoard } from './page-inputs.ts';
import { INITIAL_STATE, isShowingPage, type SessionState } from './session-state.ts';
import type { SavedInputs, Settings } from './storage/settings.ts';

/** Saves the inputs, and whatever the event has chosen for the site or for later boards. */
export function saveChoices(state: SessionState, event: SessionEvent, settings: Settings): Promise<unknown> {
  const site = state.page?.reading.site;
  const writes = [settings.set('popup', inputsToSave(state, settings.values.popup))];
  if (event.type === 'showAlways' && site) writes.push(settings.changeSite({ site, showsAlways: event.isOn }));
  if (event.type === 'readImage' && site)
    writes.push(settings.changeSite({ site, dictionary: state.inputs.dictionary }));
  if (event.type === 'edit' && event.inputs.board === undefined) {
    const { dictionary, rules } = event.inputs;
    if (dictionary) writes.push(settings.set('dictionary', dictionary));
    if (site !== undefined && isShowingPage(state)) {
      const choices = rules ? { ...event.inputs, minLength: state.inputs.minLength } : event.inputs;
      writes.push(settings.changeSite({ site, ...choices }));
    }
  }
  return Promise.all(writes);
}

function inputsToSave({ inputs, typed, page }: SessionState, before: SavedInputs): SavedInputs {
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
