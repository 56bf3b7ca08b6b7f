import type { ContentApi } from '../messaging/content-api.ts';
import { BoardTracker } from './board-tracker.ts';
import { listsBeside } from './found-words.ts';
import { frameReadingOf } from './frame-reading.ts';
import { PanelController } from './panel/controller.tsx';
import { anyGridsIn } from './reader/read-page.ts';

function start(): ContentApi {
  const tracker = new BoardTracker();
  const panel = new PanelController(tracker);
  return {
    read: () => frameReadingOf(tracker.read()),
    listsBeside: (board) =>
      tracker.read().candidates.flatMap((each) => (each.board === board ? listsBeside(each) : [])),
    rankForPicking: () => anyGridsIn(document)[0]?.prominence ?? 0,
    pickBoard: () => panel.pickBoard(),
    chooseBoard(board) {
      tracker.chooseBoard(board);
      return panel.isShown;
    },
    showPanel: () => panel.show(),
    showPanelIfWanted: () => panel.showIfWanted(),
    closePanel: () => panel.close(),
    uncoverPage: () => panel.uncoverPage(),
    pinBoard(recognition) {
      tracker.pin(recognition);
      return frameReadingOf(tracker.read());
    },
    tickAndAdvance: () => panel.tickAndAdvance(),
  };
}

// Every toolbar click injects this script again, and the first copy stays in charge.
// A same-origin frame is left to the script of the page around it.
if (!window.frameElement) globalThis.dawgleContent ??= start();
