// Puts the page together.
import { address, change, resumeLastVisit } from './address.js';
import { connect } from './api.js';
import { offerBoards } from './board-choice.js';
import { showStartPosition } from './board.js';
import { byId } from './dom.js';
import { showLesson, showPuzzle } from './learn.js';
import { showPlay } from './play.js';
import { announce, refresh, screens } from './screen.js';
import { showSetup } from './setup.js';
import { showStudy } from './study.js';
import { say, switchLanguage, translatePage } from './text.js';

/**
 * @param {import('./api.js').Backend} backend
 * @param {import('./board-choice.js').LoadSolid} loadSolid
 */
export function startPage(backend, loadSolid) {
  screens.set('play', showPlay).set('learn', showLesson).set('puzzles', showPuzzle).set('study', showStudy).set('setup', showSetup);
  connect(backend);
  resumeLastVisit();
  translatePage();
  offerBoards(loadSolid);
  if (!address().start && !address().moves) showStartPosition();
  announce(say('loading'), '');

  for (const screen of ['play', 'learn', 'puzzles', 'study']) {
    byId(`tab-${screen}`).onclick = () => {
      change({ screen });
      refresh();
    };
  }
  byId('language').onclick = () => {
    switchLanguage();
    refresh();
  };
  window.onpopstate = () => {
    change({});
    refresh();
  };
  refresh();
}
