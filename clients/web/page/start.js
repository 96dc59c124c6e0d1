// Puts the page together.
import { showChosenBoard } from './board/choice.js';
import { distantScreen } from './distant/distant.js';
import { replyDialog } from './distant/receive.js';
import { connect } from './engine/api.js';
import { ignoreDoubleTaps } from './frame/double-taps.js';
import { startDrawing } from './frame/drawing.js';
import { showScreen } from './frame/frame.js';
import { followKeys } from './frame/keys.js';
import { learnScreen } from './learn/learn.js';
import { saveLeftovers } from './library/leftovers.js';
import { onLibraryChange } from './library/library.js';
import { libraryDialog } from './library/lists.js';
import { protectStorage } from './library/persistence.js';
import { followAddress } from './links.js';
import { catchUp } from './play/games.js';
import { newGameDialog } from './play/new-game.js';
import { gameListing } from './play/past-games.js';
import { playScreen } from './play/play.js';
import { practiceScreen } from './practice/practice.js';
import { puzzleScreen } from './puzzles/puzzles.js';
import { usualRules } from './state/game.js';
import { isOpeningLink, updateAddress } from './state/navigation.js';
import { state } from './state/state.js';
import { followLibrary } from './study/edits.js';
import { studyListing } from './study/open.js';
import { pasteDialog } from './study/paste.js';
import { setupScreen } from './study/setup.js';
import { studyScreen } from './study/study.js';
import { trapScreen } from './study/trap.js';
import { say } from './text/text.js';

/** @import { Screen } from './frame/frame.js' */

const gameScreen = () => (state.play.isDistant ? distantScreen() : playScreen());

/** @type {Record<import('./state/model.js').ScreenName, () => Screen>} */
const screens = {
  play: gameScreen,
  'new game': () => ({ ...gameScreen(), dialog: newGameDialog() }),
  games: () => ({ ...gameScreen(), dialog: libraryDialog(gameListing) }),
  reply: () => ({ ...gameScreen(), dialog: replyDialog() }),
  learn: learnScreen,
  puzzles: puzzleScreen,
  practice: practiceScreen,
  study: studyScreen,
  paste: () => ({ ...studyScreen(), dialog: pasteDialog() }),
  studies: () => ({ ...studyScreen(), dialog: libraryDialog(studyListing) }),
  setup: setupScreen,
  trap: trapScreen,
};

/** The game and the study may have been taken further in another window, before this one was loaded or while it is open. */
function joinLibrary() {
  saveLeftovers();
  catchUp();
  followLibrary();
  onLibraryChange('studies', followLibrary);
  // Any other game stays as this window has it, or two engines would answer one move.
  onLibraryChange('games', () => state.play.isDistant && catchUp());
}

/**
 * @param {import('./engine/api.js').Backend} backend
 * @param {import('./board/choice.js').LoadBoard3d} loadBoard3d
 * @param {(rules: import('./engine/answers.js').Rules) => unknown} [sitePanel] Is shown in Play and Study.
 */
export function startPage(backend, loadBoard3d, sitePanel) {
  ignoreDoubleTaps();
  followKeys();
  connect(backend);
  showChosenBoard(loadBoard3d);
  protectStorage();
  joinLibrary();
  followAddress();
  startDrawing(() => {
    const { name } = state.screen;
    const screen = (screens[name] ?? gameScreen)();
    // The game that a link is about to replace is not shown, and takes no move.
    const blank = isOpeningLink() && { board: {}, heading: say('link.opening'), instruction: '', panel: '' };
    showScreen({ ...screen, panel: [screen.panel, name === 'play' || name === 'study' ? sitePanel?.(screen.rules ?? usualRules) : ''], ...blank });
    updateAddress();
  });
}
