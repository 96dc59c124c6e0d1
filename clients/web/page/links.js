// Opens links, and follows the browser's Back and Forward. A link changes only the tab that it names.
import { openFriendsLink } from './distant/receive.js';
import { ask, EngineError } from './engine/api.js';
import { redraw } from './frame/drawing.js';
import { showNotice } from './frame/notice.js';
import { openTask } from './learn/learn.js';
import { taskNamed } from './learn/lessons.js';
import { lookUp } from './library/library.js';
import { gamesBegunAt, startGame } from './play/games.js';
import { linkedPuzzle, openPuzzle, puzzleNumbered } from './puzzles/choice.js';
import { addressOfScreen, awaitAddress, readAddress, rulesOf } from './state/address.js';
import { whileOpeningLink } from './state/navigation.js';
import { blank, change, isRemembered, state, store } from './state/state.js';
import { resumeStudy, studyOf } from './study/open.js';
import { locate, movesOf, recordFrom } from './study/record.js';

/** @import { Fields } from './state/address.js' */

/** @param {import('./engine/answers.js').Failure} [cause] */
const reportDamage = (cause) => showNotice('link.damaged', { cause });

/**
 * The game is stored only after the engine has accepted it, so that a damaged link changes nothing.
 * @param {Fields} fields
 */
async function openGame(fields) {
  const { screen, start, moves, pgn, line, ply, side = 'goats', level = 'easy', resigned = '' } = fields;
  const isStudy = screen === 'study' || screen === 'setup';
  const before = state.play.began;
  const record = recordFrom(await ask('state', { start, moves, pgn, ...rulesOf(fields), ply: 0 }));
  const path = line?.split(' ') ?? movesOf(record.line).slice(0, Number(ply ?? Infinity));
  const isWhole = locate(record.line, path) !== undefined && path.length === Number(ply ?? path.length);
  if (!isWhole) reportDamage();
  if (isStudy) return resumeStudy(await studyOf(record, isWhole ? path : movesOf(record.line)));
  // If the user has started a game while the engine was answering, keep that one.
  if (state.play.began !== before) return;
  const game = { start: record.start, rules: record.rules, moves: movesOf(record.line), side, level, resigned, isFromLink: true };
  startGame(/** @type {Partial<typeof state.play>} */ ({ ...game, ply: isWhole ? path.length : game.moves.length }));
}

/** @param {Fields} fields */
function openExercise({ screen, task = '1', id, ply = '0', puzzle = '1' }) {
  if (screen === 'learn') {
    const wanted = taskNamed(task);
    if (!wanted) reportDamage();
    else if (wanted.name !== state.learn.task) openTask(wanted);
  } else if (screen === 'puzzles' && id) {
    const wanted = puzzleNumbered(Number(id));
    // Back returns to the attempt under way, but a link may name another point in the same puzzle.
    const isOpen = wanted?.id === state.puzzle.id && (history.state || location.hash === addressOfScreen());
    if (!wanted || Number(ply) % 2 !== 0 || Number(ply) >= wanted.line.length) reportDamage();
    else if (!isOpen) openPuzzle(wanted, Number(ply));
  } else if (screen === 'puzzles' && (Number(puzzle) || 1) !== state.puzzle.seed) {
    const wanted = linkedPuzzle(Number(puzzle) || 1);
    if (wanted) openPuzzle(wanted);
    else showNotice('link.no puzzle');
  }
}

async function openLink() {
  const { fields, isDamaged } = readAddress();
  const { screen = 'play', draft } = fields;
  scrollTo(0, 0);
  if (fields.game) return openFriendsLink(fields, isDamaged);
  if (isDamaged) reportDamage();
  if (Object.keys(fields).length === 0) return;
  openExercise(fields);
  if (screen === 'setup' && draft) {
    store('setup', { letters: draft.slice(0, 25), turn: draft[25] === 'g' ? 'goats' : 'tigers', captured: Number(draft.slice(26)), rules: rulesOf(fields) });
  }
  change('screen', { name: /** @type {import('./state/model.js').ScreenName} */ (screen) });
  // The first release's links carried a game whatever the screen.
  const hasGame = screen === 'play' || screen === 'study' || fields.moves || fields.start;
  if (!hasGame || location.hash === await awaitAddress().catch(() => '')) return;
  await openGame(fields).catch((error) => (error instanceof EngineError ? reportDamage(error.failure) : Promise.reject(error)));
}

/**
 * Opens the entry's game as the user last left it. It may have more moves than the entry's address.
 * @param {import('./state/navigation.js').Entry} entry
 */
async function returnTo({ screen, began, opened }) {
  openExercise(readAddress().fields);
  change('screen', { name: screen });
  if (screen === 'play' && began !== state.play.began) {
    const [game] = await gamesBegunAt(began);
    if (game) startGame(game);
    else await openLink();
  } else if (screen === 'study' && opened !== state.study.opened) {
    const [study] = await lookUp('studies', 'identity', opened);
    // Only looking at a study does not save it, so one that has been deleted stays so.
    if (study) change('study', { ...blank().study, ...study });
    else await openLink();
  }
}

/** @param {import('./state/navigation.js').Entry | null} entry */
const follow = (entry) => whileOpeningLink(() => (entry?.screen ? returnTo(entry) : openLink())).then(redraw);

export function followAddress() {
  follow(isRemembered ? history.state : null);
  addEventListener('popstate', () => follow(history.state));
}
