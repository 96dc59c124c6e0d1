// Setting up a position. The engine says whether it is a possible one.
import { html } from 'lit-html';
import { points } from '../board/geometry.js';
import { ask, EngineError } from '../engine/api.js';
import { opening } from '../engine/positions.js';
import { button } from '../frame/buttons.js';
import { respond, showFeedback } from '../frame/feedback.js';
import { acceptRules, menu, ruleFields, rulesIn, valuesIn } from '../frame/rules.js';
import { requestFor } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { blank, change, state, store } from '../state/state.js';
import { numeral, say } from '../text/text.js';
import { goAndStudy } from './open.js';
import { recordFrom } from './record.js';

/** @type {Record<string, string>} */
const nextLetter = { X: 'G', G: 'T', T: 'X' };

/** @param {string} letter */
const pointsWith = (letter) => points.filter((_, index) => state.setup.letters[index] === letter);

/** Starts from the position that Study shows. */
export const setUp = () => respond(async (signal) => {
  const { record, path } = state.study;
  const { goats, tigers, turn, captured } = await ask('state', requestFor({ ...record, moves: path }), signal);
  const letters = points.map((point) => (goats.includes(point) ? 'G' : tigers.includes(point) ? 'T' : 'X')).join('');
  store('setup', { letters, turn, captured, rules: record.rules });
  goTo('setup');
});

/** @param {string} point */
function cycle(point) {
  change('setup', { letters: [...state.setup.letters].map((letter, index) => (points[index] === point ? nextLetter[letter] : letter)).join('') });
}

// The position is sent as OBX, which has a letter for each point and leaves the engine to count the goats in hand.
const finish = () => respond(async (signal) => {
  const { letters, turn, captured, rules } = state.setup;
  if (!acceptRules(rules)) return;
  const start = `${letters.match(/.{5}/g)?.join('/')} ${turn[0]} c${captured}`;
  try {
    const record = recordFrom(await ask('state', { start, ...rules }, signal));
    await goAndStudy(record);
  } catch (error) {
    // The engine's own message would quote the board in a notation that the user has not seen.
    if (!(error instanceof EngineError) || error.failure.code !== 'wrong_number_of_tigers') throw error;
    const count = Number(error.failure.arguments.count);
    showFeedback(() => ({ text: say('set up.tigers', { count }), tone: 'bad' }));
  }
});

/**
 * @param {unknown} fields
 * @param {(values: Record<string, string>) => Partial<typeof state.setup>} read
 */
const form = (fields, read, kind = '') => html`
  <form class=${kind} @submit=${(/** @type {Event} */ event) => event.preventDefault()}
    @input=${(/** @type {Event} */ { currentTarget }) => change('setup', read(valuesIn(/** @type {HTMLFormElement} */ (currentTarget))))}>${fields}</form>`;

/** @returns {import('../frame/frame.js').Screen} */
export function setupScreen() {
  const { turn, captured, rules } = state.setup;
  const [goats, tigers] = ['G', 'T'].map(pointsWith);
  const hand = Math.max(opening.hand - goats.length - captured, 0);
  return {
    board: { position: { ...opening, goats, tigers, turn, hand, captured, isProvisional: false }, onAttempt: cycle, takesAnyPoint: true },
    rules,
    heading: '',
    instruction: say('set up.how'),
    fields: form([
      menu('to move', 'turn', [['goats', say('goats')], ['tigers', say('tigers')]], turn),
      menu('captured', 'captured', [...'012345'].map((count) => [count, numeral(count)]), String(captured)),
    ], (values) => ({ turn: values.turn === 'goats' ? 'goats' : 'tigers', captured: Number(values.captured) }), 'pair'),
    actions: [button('clear', () => change('setup', { letters: blank().setup.letters })), button('cancel', () => goTo('study')), button('done', finish, 'primary')],
    panel: html`<h3>${say('rules')}</h3>${form(ruleFields(rules), (values) => ({ rules: rulesIn(values) }), 'fields')}`,
  };
}
