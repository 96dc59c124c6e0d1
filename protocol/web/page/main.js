import { change } from './address.js';
import { ask } from './api.js';
import { buildBoard } from './board.js';
import { byId } from './dom.js';
import { showLesson, showPuzzle } from './learn.js';
import { showPlay } from './play.js';
import { refresh, run, screens } from './screen.js';
import { showSetup } from './setup.js';
import { showStudy } from './study.js';
import { switchLanguage, translatePage } from './text.js';

screens.set('play', showPlay).set('learn', showLesson).set('puzzles', showPuzzle).set('study', showStudy).set('setup', showSetup);

translatePage();
await run(async (signal) => buildBoard((await ask('info', {}, signal)).lines));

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
window.onpopstate = refresh;
refresh();
