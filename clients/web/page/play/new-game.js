// The choices for a new game. Nothing is stored until the game is started.
import { html } from 'lit-html';
import { answerTo } from '../engine/cache.js';
import { hideNotice } from '../frame/notice.js';
import { acceptRules, describeRules, menu, ruleFields, rulesIn, valuesIn } from '../frame/rules.js';
import { state, store } from '../state/state.js';
import { say } from '../text/text.js';
import { goAndPlay } from './games.js';
import { ladder, suggestedLevel } from './levels.js';
import { describeLevel } from './players.js';

/** @param {HTMLFormElement} form */
function start(form) {
  const values = valuesIn(form);
  const side = /** @type {typeof state.choices.side} */ (values.side);
  const choices = { side, level: values.level, rules: rulesIn(values), name: values.name.trim(), friend: values.friend.trim() };
  if (!acceptRules(choices.rules)) return;
  store('choices', choices);
  hideNotice('link.damaged');
  goAndPlay(choices);
}

/** @param {'name' | 'friend'} name */
const nameField = (name) => html`<label><span>${say(name)}</span><input name=${name} maxlength="40" value=${state.choices[name]}></label>`;

/** @returns {import('../frame/frame.js').Screen['dialog']} */
export function newGameDialog() {
  const { side, level, rules } = state.choices;
  const isPerfect = answerTo('info', rules)?.perfect;
  const suggested = suggestedLevel(state.past.games);
  /** @param {Event} click */
  const takeSuggestion = ({ target }) => {
    const form = /** @type {HTMLButtonElement} */ (target).form;
    if (form) form.level.value = suggested;
  };
  return {
    heading: say('new game'),
    fields: html`
      <fieldset><legend>${say('you play')}</legend>${/** @type {const} */ (['goats', 'tigers', 'both']).map((choice) => html`
        <label><input type="radio" name="side" value=${choice} ?checked=${choice === side}><span>${say(choice)}</span></label>`)}
      </fieldset>
      ${menu('level', 'level', ladder.map((rung) => [rung, describeLevel(rung, isPerfect)]), level)}
      ${suggested && html`<button type="button" id="suggested" @click=${takeSuggestion}>${say('suggested', { level: describeLevel(suggested, isPerfect) })}</button>`}
      <details id="names"><summary>${say('names')}</summary>${nameField('name')}${nameField('friend')}</details>
      <details id="rule-options" ?open=${describeRules(rules) !== ''}><summary>${say('rules')}</summary>${ruleFields(rules)}</details>`,
    submitKey: 'start',
    onSubmit: start,
  };
}
