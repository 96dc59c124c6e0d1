// Puts the page together.
import { showChosenBoard } from './board/choice.js';
import { connect } from './engine/api.js';
import { ignoreDoubleTaps } from './frame/double-taps.js';
import { startDrawing } from './frame/drawing.js';
import { showScreen } from './frame/frame.js';
import { learnScreen } from './learn/learn.js';
import { followAddress } from './links.js';
import { newGameDialog } from './play/new-game.js';
import { playScreen } from './play/play.js';
import { puzzleScreen } from './puzzles/puzzles.js';
import { isOpeningLink, updateAddress } from './state/navigation.js';
import { state } from './state/state.js';
import { pasteDialog } from './study/paste.js';
import { setupScreen } from './study/setup.js';
import { studyScreen } from './study/study.js';
import { say } from './text/text.js';

/** @import { Screen } from './frame/frame.js' */

/** @type {Record<import('./state/model.js').ScreenName, () => Screen>} */
const screens = {
  play: playScreen,
  'new game': () => ({ ...playScreen(), dialog: newGameDialog() }),
  learn: learnScreen,
  puzzles: puzzleScreen,
  study: studyScreen,
  paste: () => ({ ...studyScreen(), dialog: pasteDialog() }),
  setup: setupScreen,
};

/**
 * @param {import('./engine/api.js').Backend} backend
 * @param {import('./board/choice.js').LoadBoard3d} loadBoard3d
 * @param {() => unknown} [tablesPanel] Is shown in Play and Study.
 */
export function startPage(backend, loadBoard3d, tablesPanel) {
  ignoreDoubleTaps();
  connect(backend);
  showChosenBoard(loadBoard3d);
  followAddress();
  startDrawing(() => {
    const { name } = state.screen;
    const screen = (screens[name] ?? playScreen)();
    // The game that a link is about to replace is not shown, and takes no move.
    const blank = isOpeningLink() && { board: {}, heading: say('link.opening'), instruction: '', panel: '' };
    showScreen({ ...screen, panel: [screen.panel, name === 'play' || name === 'study' ? tablesPanel?.() : ''], ...blank });
    updateAddress();
  });
}
