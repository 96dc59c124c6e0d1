// Opens a link from a distant friend. Only a true reply changes the stored game, unless the user says otherwise.
import { html } from 'lit-html';
import { ask, EngineError } from '../engine/api.js';
import { button } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { showFeedback } from '../frame/feedback.js';
import { hideNotice, showNotice } from '../frame/notice.js';
import { valuesIn } from '../frame/rules.js';
import { courseOf } from '../play/courses.js';
import { changeGame, gamesBegunAt, startGame, turningTo } from '../play/games.js';
import { readAddress, rulesOf } from '../state/address.js';
import { areSameRules, moveNumber, opponentOf, sharedLength, sideAt } from '../state/game.js';
import { change, state } from '../state/state.js';
import { say } from '../text/text.js';
import { judgeLink } from './link.js';

/** @import { LinkedGame } from './link.js' */
/** @import { Fields } from '../state/address.js' */
/** @typedef {{fields: Fields, linked: LinkedGame, play: typeof state.play}} Conflict A link that differs from the game. Any change to the game dismisses it. */

/** @type {Conflict | null} */
let conflict = null;

/**
 * Null if the link is damaged.
 * @param {Fields} fields
 * @returns {Promise<LinkedGame | null>}
 */
async function readLink(fields) {
  const { from, moves, ply, resigned = '' } = fields;
  const game = await ask('state', { moves, ...rulesOf(fields) }).catch((error) => (error instanceof EngineError ? null : Promise.reject(error)));
  if (!game || !from || game.history.length !== Number(ply)) return null;
  return /** @type {LinkedGame} */ ({ from, rules: game.rules, moves: game.history.map(({ move }) => move), resigned });
}

/** @param {import('../library/schema.js').Course} course */
const accept = (course) => changeGame({ ...turningTo(course), isSent: true });

/**
 * @param {Fields} fields
 * @param {LinkedGame} linked
 */
function joinGame({ game, name = '' }, linked) {
  const side = opponentOf(linked.from);
  startGame({ began: Number(game), rules: linked.rules, side, friend: name, isDistant: true });
  accept(linked);
  if (linked.moves.some((_, ply) => sideAt(state.play, ply) === side)) showFeedback(() => ({ text: say('distant.unchecked') }));
}

/**
 * @param {Fields} fields
 * @param {boolean} isDamaged Whether the link had other fields. Without them it might describe another game.
 */
export async function openFriendsLink(fields, isDamaged) {
  change('screen', { name: 'play' });
  const linked = !isDamaged && await readLink(fields);
  if (!linked) return showNotice('distant.damaged');
  hideNotice('distant.damaged');
  const games = (await gamesBegunAt(Number(fields.game))).filter(({ isDistant }) => isDistant);
  if (games.length === 0) return joinGame(fields, linked);
  const game = games.find((each) => judgeLink(each, linked) !== 'changed') ?? games[0];
  const verdict = judgeLink(game, linked);
  startGame(verdict === 'reply' ? { ...game, friend: fields.name ?? game.friend } : game);
  if (verdict === 'reply') accept({ ...courseOf(linked), moves: linked.moves.length > game.moves.length ? linked.moves : game.moves });
  if (verdict === 'stale' || verdict === 'own' || verdict === 'late') showFeedback(() => ({ text: say(`distant.${verdict}`), tone: 'bad' }));
  if (verdict === 'changed') setConflict({ fields, linked, play: state.play });
}

/** @param {Conflict | null} next */
function setConflict(next) {
  conflict = next;
  redraw();
}

/** @param {Conflict} conflict */
function describeConflict({ linked, play }) {
  if (!areSameRules(linked.rules, play.rules)) return say('distant.other rules');
  if (linked.from === play.side) return say('distant.whose');
  const shared = sharedLength(linked.moves, play.moves);
  return shared === play.moves.length ? say('distant.ahead') : say('distant.changed', { number: moveNumber(play, shared) });
}

/** The question and its answers, while it is open. */
export function conflictQuestion() {
  if (conflict?.play !== state.play) return undefined;
  const { fields, linked, play } = conflict;
  const useLink = () => changeGame({ ...turningTo(linked), rules: linked.rules, isSent: true });
  // A browser that first saw the game in the user's own link has taken them for their friend.
  const answers = linked.from === play.side ? [button('friend sent', () => joinGame(fields, linked)), button('i sent', useLink)] : button('use link', useLink);
  return {
    feedback: { text: describeConflict(conflict), tone: /** @type {const} */ ('bad') },
    actions: [answers, button('cancel', () => setConflict(null), 'primary')],
  };
}

/** @param {HTMLFormElement} form */
function openPasted(form) {
  // A message may have words or punctuation round the link.
  const { fields, isDamaged } = readAddress(valuesIn(form).link.match(/#game=\S*\w/)?.[0] ?? '');
  if (!fields.game) return showFeedback(() => ({ text: say('distant.no link'), tone: 'bad' }));
  openFriendsLink(fields, isDamaged);
}

/**
 * For a link that would open elsewhere: in a messenger's own browser, or at the friend's address for the page.
 * @returns {import('../frame/frame.js').Screen['dialog']}
 */
export const replyDialog = () => ({
  heading: say('paste link'),
  fields: html`<label><span>${say('distant.paste here')}</span><textarea name="link" rows="4" spellcheck="false"></textarea></label>`,
  submitKey: 'open',
  onSubmit: openPasted,
});
