// Looks for mistakes in the user's games, the newest first. This takes the engine some seconds for each game, so it
// runs only while Practice is in view, and stops after a few games unless the user asks for all.
import { html } from 'lit-html';
import { ask, EngineError } from '../engine/api.js';
import { button } from '../frame/buttons.js';
import { ensureRunning, redraw } from '../frame/drawing.js';
import { countOf, readFirst } from '../library/database.js';
import { fromLibrary, revise, save } from '../library/library.js';
import { includes } from '../play/courses.js';
import { requestFor } from '../state/game.js';
import { say } from '../text/text.js';
import { usersTurns } from './assessment.js';
import { isDisproved } from './cards.js';
import { solve } from './solution.js';

/** @import { Assessment, PlayedGame } from '../library/schema.js' */

const gamesPerVisit = 20;
const inBackground = { isBackground: true };

/** The games checked in this visit, and the share done of the one under way. */
let [checked, share] = [0, 0];
let limit = gamesPerVisit;

/** @param {number} games */
function setLimit(games) {
  limit = games;
  redraw();
}

export function restartChecking() {
  [checked, share, limit] = [0, 0, gamesPerVisit];
}

document.addEventListener('visibilitychange', redraw);

/**
 * Makes a card of each mistake. It asks about one move at a time, so that the user's own questions never wait long.
 * @param {PlayedGame} game
 * @param {Assessment} assessment Is filled in.
 * @param {AbortSignal} signal
 */
async function assess(game, assessment, signal) {
  for (const { moves, ply } of usersTurns(game)) {
    const { fen, value, moves: [judged] } = await ask('review', { ...requestFor({ ...game, moves }), from: ply, to: ply + 1 }, signal, inBackground);
    const tally = fen.split(' ')[2] === '0' ? assessment.sliding : assessment.placing;
    tally.moves += 1;
    share = (assessment.placing.moves + assessment.sliding.moves) / assessment.turns;
    redraw();
    assessment.isProven &&= value.proven && judged.value.proven;
    if (!judged.mistake) continue;
    tally.mistakes += 1;
    tally.estimated += judged.mistake.proven ? 0 : 1;

    const position = { start: fen, moves: [], fen, blocked: game.rules.blocked };
    const card = { ...position, ...await solve(position, assessment.tableCount, signal, inBackground), wrong: judged.move };
    // The longer search may disagree, or the move may have been a mistake only because it repeated a position.
    if (!isDisproved(card)) await save('cards', { ...card, source: 'game', isNew: true, streak: 0, tried: game.began });
  }
}

/**
 * @param {PlayedGame} game
 * @param {number} tableCount
 * @param {AbortSignal} signal
 */
async function check(game, tableCount, signal) {
  const none = { moves: 0, mistakes: 0, estimated: 0 };
  const assessment = { turns: usersTurns(game).length, placing: { ...none }, sliding: { ...none }, isProven: true, tableCount };
  // An imported game may have illegal moves, and must not hold up the others.
  await assess(game, assessment, signal).catch((error) => (error instanceof EngineError ? null : Promise.reject(error)));
  [checked, share] = [checked + 1, 0];
  await revise('games', game.began, (copy) => (includes(game, copy) && includes(copy, game) ? { ...copy, assessment } : copy));
}

/**
 * Keeps the checking going, and tells how far it is. Undefined until the library has answered.
 * @param {number} tableCount
 */
export function checkGames(tableCount) {
  const range = IDBKeyRange.upperBound([tableCount], true);
  const [left, game] = fromLibrary('games', `unchecked ${tableCount}`,
    () => Promise.all([countOf('games', 'unproven', range), readFirst('games', 'unproven', range)])) ?? [];
  if (left === undefined) return undefined;
  const isRunning = game !== undefined && checked < limit;
  if (isRunning && !document.hidden) ensureRunning(`check ${tableCount} ${JSON.stringify(game)}`, (signal) => check(game, tableCount, signal));
  return { checked, left, progress: (checked + share) / (checked + left), isRunning };
}

/** @param {NonNullable<ReturnType<typeof checkGames>>} checking */
export const checkingPanel = ({ left, progress, isRunning }) => (left === 0 ? '' : html`
  <div id="checking">
    <p>${say(isRunning ? 'practice.checking' : 'practice.unchecked', { left })}</p>
    ${isRunning ? html`<progress value=${progress} aria-hidden="true"></progress>` : ''}
    ${isRunning ? button('stop checking', () => setLimit(0)) : button('check all', () => setLimit(Infinity))}
  </div>`);
