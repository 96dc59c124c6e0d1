// Practice: one queue of the user's mistakes, their failed puzzles and the opening traps.
import { html } from 'lit-html';
import { opening } from '../engine/positions.js';
import { button, iconButton } from '../frame/buttons.js';
import { ensureRunning, pause, redraw } from '../frame/drawing.js';
import { respond } from '../frame/feedback.js';
import { boardAt } from '../frame/moves.js';
import { failure, fromLibrary } from '../library/library.js';
import { showNewGame } from '../play/new-game.js';
import { sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { describeFailure } from '../text/reasons.js';
import { say } from '../text/text.js';
import { attempt, changeAttempt, closeAttempt, judge, openNextCard, tryMove } from './attempt.js';
import { addBuiltInCards, failedPuzzles } from './built-in.js';
import { dueTime, gameOfCard, isKnown, rightAnswersToKnow } from './cards.js';
import { checkGames, checkingPanel, restartChecking } from './checking.js';
import { progressPanel } from './progress.js';
import { countCards } from './queue.js';
import { countTables } from './solution.js';

/** @import { Feedback } from '../frame/feedback.js' */
/** @import { Screen } from '../frame/frame.js' */
/** @import { Attempt } from './attempt.js' */

const minute = 60000;
const day = 24 * 60 * minute;

let hasBuiltInCards = false;

export const goToPractice = () => goTo('practice', () => {
  closeAttempt();
  restartChecking();
});

/** The card on the board stays until the next one is ready. @param {number} tableCount */
const goToNext = (tableCount) => respond((signal) => openNextCard(tableCount, signal));

/**
 * When a card comes back.
 * @param {import('../library/schema.js').Card} card
 * @param {'back' | 'next'} wording For the card on the board, or for the next to fall due.
 */
function describeReturn(card, wording) {
  if (isKnown(card)) return say('practice.known');
  if (card.streak === 0) return say(`practice.${wording} soon`);
  const days = Math.round((dueTime(card) - new Date().setHours(0, 0, 0, 0)) / day);
  return days > 1 ? say(`practice.${wording} in`, { days }) : say(`practice.${wording} tomorrow`);
}

/**
 * @param {Attempt} current
 * @param {string[]} line The moves after the card's position.
 * @returns {Feedback | undefined}
 */
function feedbackOn({ card, move, isShown, verdict, ply }, line) {
  const plies = ply - card.moves.length;
  if (!move) return plies < 0 ? { text: say('step forward') } : undefined;
  if (!verdict) return { text: say('thinking') };
  const likely = verdict.isProven ? '' : 'likely ';
  /** @param {string} kind */
  const marks = (kind) => (plies > 0 ? [{ move: line[plies - 1], kind }] : []);
  if (verdict.refutation) {
    const { outcome, reason } = verdict.refutation;
    return { text: `${say(`mistake.${likely}${outcome === 'loss' ? 'loses' : 'slips'}`, { move })} ${describeFailure(reason, line[1])}`, tone: 'bad', marks: marks('played') };
  }
  const words = [isShown ? '' : say('practice.right'), say(`practice.${likely}keeps ${card.goal === 'win' ? 'win' : 'draw'}`, { move }), describeReturn(card, 'back')];
  return { text: words.join(' ').trim(), tone: 'good', marks: marks('better') };
}

/** The button before Next. @param {Attempt} current */
function helpButton(current) {
  const { card, move, isShown, verdict } = current;
  if (!verdict) return button('solution', !move && (() => tryMove(current, card.keeps[0], true)));
  if (verdict.refutation || !card.wrong) return button('try again', () => tryMove(current, ''), verdict.refutation && !isShown ? 'primary' : '');
  return button(card.source === 'trap' ? 'show bait' : 'show mistake', () => tryMove(current, card.wrong, true));
}

/**
 * @param {Attempt} current
 * @param {number} [tableCount]
 * @returns {Screen}
 */
function cardScreen(current, tableCount = 0) {
  const { card, isCounted, move, isShown, verdict, ply } = current;
  if (move && !verdict) ensureRunning(`judge ${card.fen} ${move}`, (signal) => judge(current, signal));
  const line = verdict?.refutation?.line ?? (move ? [move] : []);
  const game = gameOfCard({ ...card, moves: [...card.moves, ...line] });
  const goal = say(`practice.${card.isProven ? '' : 'likely '}goal ${card.goal === 'win' ? 'win' : 'draw'}`);
  return {
    board: boardAt(game, ply, !move && ply === card.moves.length && ((tried) => tryMove(current, tried))),
    rules: game.rules,
    heading: say(`practice.from ${card.source}`),
    instruction: `${say(`practice.${sideAt(card, card.moves.length)}`)} ${goal}`,
    feedback: feedbackOn(current, line),
    actions: [
      iconButton('back', ply > 0 && (() => changeAttempt({ ply: ply - 1 }))),
      iconButton('forward', ply < game.moves.length && (() => changeAttempt({ ply: ply + 1 }))),
      helpButton(current),
      button('next', isCounted && (() => goToNext(tableCount)), verdict?.refutation && !isShown ? '' : 'primary'),
    ],
  };
}

/**
 * @param {Feedback} feedback
 * @param {unknown} action
 * @returns {Screen}
 */
const withoutCard = (feedback, action) => ({
  board: { game: 'practice', position: opening },
  heading: say('practice'),
  instruction: say('practice.how'),
  feedback,
  actions: action,
});

/**
 * Opens the next card, or says why there is none.
 * @param {number | undefined} tableCount
 * @param {Awaited<ReturnType<typeof countCards>> | undefined} counts
 * @param {ReturnType<typeof checkGames>} checking
 */
function betweenCards(tableCount, counts, checking) {
  if (tableCount === undefined || !counts || !checking || !hasBuiltInCards) {
    return withoutCard(failure ? { text: say(failure), tone: 'bad' } : { text: say('thinking') }, button('next', null, 'primary'));
  }
  const { checked, left, progress, isRunning } = checking;
  // The first card of a visit waits for the newest game, since its mistakes are what the user has come for.
  if (isRunning && (counts.ready === 0 || checked === 0)) {
    return withoutCard({ text: say('practice.checking', { left }), progress }, button('next', counts.ready > 0 && (() => goToNext(tableCount)), 'primary'));
  }
  if (counts.ready > 0) {
    ensureRunning(`open card ${counts.ready}`, (signal) => openNextCard(tableCount, signal));
    return withoutCard({ text: say('thinking') }, button('next', null, 'primary'));
  }
  const words = [say('practice.done'), counts.soonest ? describeReturn(counts.soonest, 'next') : ''];
  return withoutCard({ text: words.join(' '), tone: 'good' }, button('new game', showNewGame, 'primary'));
}

/** @type {Awaited<ReturnType<typeof countCards>> | undefined} */
let lastCounts;

/** @returns {Screen} */
export function practiceScreen() {
  ensureRunning(`built-in cards ${failedPuzzles().length}`, async () => {
    await addBuiltInCards();
    hasBuiltInCards = true;
    redraw();
  });
  // Cards fall due as time passes, so they are counted again each minute.
  const now = Math.floor(Date.now() / minute);
  ensureRunning(`minute ${now}`, (signal) => pause(minute, signal).then(redraw));
  const counts = fromLibrary('cards', `counts ${now} ${hasBuiltInCards}`, countCards);
  lastCounts = counts ?? lastCounts;
  const tableCount = countTables();
  const checking = tableCount === undefined ? undefined : checkGames(tableCount);
  return {
    ...(attempt ? cardScreen(attempt, tableCount) : betweenCards(tableCount, counts, checking)),
    link: button('progress', () => document.getElementById('panel')?.scrollIntoView(), 'link'),
    panel: html`
      ${lastCounts && html`<p id="cards">${say('practice.counts', { ready: lastCounts.ready, later: lastCounts.later, known: lastCounts.known })}</p>`}
      ${checking && checkingPanel(checking)}
      ${progressPanel()}
      <p class="key">${say('practice.key', { count: rightAnswersToKnow })}</p>`,
  };
}
