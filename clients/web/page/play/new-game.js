// The choices for a new game. Nothing is stored until the game is started.
import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { canPlayPerfectly } from '../engine/reach.js';
import { button } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { clearFeedback } from '../frame/feedback.js';
import { hideNotice } from '../frame/notice.js';
import { acceptRules, describeRules, isValidLimit, menu, ruleFields, rulesIn, valuesIn } from '../frame/rules.js';
import { usualRules } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { state, store } from '../state/state.js';
import { say } from '../text/text.js';
import { changeGame, goAndPlay, suggestedLevel } from './games.js';
import { isCoachedAt, ladder } from './levels.js';
import { describeLevel } from './players.js';

/** @import { Choices } from '../state/model.js' */

/** What the form holds now. */
let draft = state.choices;

export function showNewGame() {
  draft = state.choices;
  goTo('new game');
}

/** The game that the choices ask for. A distant one has the default level, as it has when it comes by a link. @param {Choices} choices */
const gameOf = ({ side, distantSide, level, rules, name, friend }) =>
  ({ rules, name, friend, ...(side === 'both' && distantSide ? { side: distantSide, level: ladder[0], isDistant: true } : { side, level, isDistant: false }) });

/** @param {HTMLFormElement} form */
function readForm(form, coach = draft.coach) {
  const values = valuesIn(form);
  const { side, distantSide, level, name, friend } = values;
  draft = /** @type {Choices} */ ({ side, distantSide, level, coach, rules: rulesIn(values), name: name.trim(), friend: friend.trim() });
  clearFeedback();
  redraw();
}

/** The coach's switch follows the level until the user has touched it. @param {{target: HTMLInputElement & {form: HTMLFormElement}}} input */
const noteInput = ({ target: { form, name, checked } }) => readForm(form, name === 'coach' ? (checked ? 'on' : 'off') : draft.coach);

/** @param {Record<string, string>} values */
function fill(values) {
  const form = /** @type {HTMLFormElement} */ (document.querySelector('dialog form'));
  for (const [name, value] of Object.entries(values)) form[name].value = value;
  readForm(form);
}

/** @param {HTMLFormElement} form */
function start(form) {
  readForm(form);
  if (!acceptRules(draft.rules)) return;
  store('choices', draft);
  hideNotice('link.damaged');
  goAndPlay(gameOf(draft));
  // The friend's reply must find the game, even if the user has made no move yet.
  if (state.play.isDistant) changeGame({});
}

/** @type {(label: import('../text/text.js').Key, name: 'name' | 'friend') => unknown} */
const nameField = (label, name) => html`<label><span>${say(label)}</span><input name=${name} maxlength="40" value=${draft[name]}></label>`;

function opponentFields() {
  const { side, distantSide, level, rules } = draft;
  // The move limit may be half typed.
  const isPerfect = isValidLimit(rules.limit) && canPlayPerfectly(rules);
  const suggested = suggestedLevel();
  return html`
    <div class="group" ?hidden=${side === 'both'}>
      ${menu('level', 'level', ladder.map((rung) => [rung, describeLevel(rung, isPerfect)]), level)}
      ${suggested && html`
        <button type="button" id="suggested" @click=${() => fill({ level: suggested })}>${say('suggested', { level: describeLevel(suggested, isPerfect) })}</button>`}
    </div>
    <div class="group" ?hidden=${side !== 'both'}>
      ${menu('where', 'distantSide', [['', say('where.here')], ['goats', say('where.goats')], ['tigers', say('where.tigers')]], distantSide)}
      ${distantSide && html`<p class="key">${say('distant.how')}</p>`}
    </div>`;
}

/** @returns {import('../frame/frame.js').Screen['dialog']} */
export function newGameDialog() {
  const game = gameOf(draft);
  const unusualRules = describeRules(draft.rules);
  return {
    heading: say('new game'),
    fields: html`
      <div class="group" @input=${noteInput}>
        <fieldset><legend>${say('you play')}</legend>${/** @type {const} */ (['goats', 'tigers', 'both']).map((choice) => html`
          <label><input type="radio" name="side" value=${choice} ?checked=${choice === draft.side}><span>${say(choice)}</span></label>`)}
        </fieldset>
        ${opponentFields()}
        <label class="switch" ?hidden=${game.isDistant}>
          <input type="checkbox" name="coach" .checked=${live(isCoachedAt(game, draft.coach))}>${say('coach switch')}
        </label>
        <details id="names"><summary>${say('names')}</summary>${nameField('name', 'name')}${nameField(game.isDistant ? 'distant.name' : 'friend', 'friend')}</details>
        <details id="rule-options"><summary>${say('rules')}</summary>${ruleFields(draft.rules)}</details>
      </div>`,
    footer: unusualRules && html`<div id="unusual-rules" class="footer"><p>${unusualRules}</p>${button('usual rules', () => fill({ ...usualRules }))}</div>`,
    submitKey: 'start',
    onSubmit: start,
  };
}
