// Puts a screen's parts in their places. The board, the message and the buttons have fixed sizes, so
// that all are in view at once and no message moves a button.
import { html, render } from 'lit-html';
import { quarterTurn, showBoard } from '../board/board.js';
import { byId } from '../dom.js';
import { isLoading, outageKey } from '../engine/api.js';
import { closeDialog } from '../state/navigation.js';
import { language, numeral, say } from '../text/text.js';
import { button, iconButton } from './buttons.js';
import { currentFeedback, currentWait } from './feedback.js';
import { header } from './header.js';
import { noticeBar } from './notice.js';
import { describeRules } from './rules.js';

/** @import { Feedback } from './feedback.js' */
/**
 * The parts that are `unknown` are anything that a template takes.
 * @typedef {object} Screen
 * @property {import('../board/board.js').Board} board
 * @property {import('../engine/answers.js').Rules} [rules] The usual ones, if none are given.
 * @property {unknown} [link] A button beside the heading, which leads to another part of the tab.
 * @property {string} heading
 * @property {string} instruction
 * @property {boolean} [mayCutInstruction] Lets a long instruction be cut off. It is for comments, which the panel shows in full.
 * @property {Feedback} [feedback] Shown unless a message answers the user's last action.
 * @property {unknown} [fields] Controls that must be in view with the board, besides the actions.
 * @property {unknown} actions One row of buttons.
 * @property {unknown} [panel] The rest, for which a phone may have to scroll.
 * @property {Dialog} [dialog]
 */
/**
 * @typedef {object} Dialog
 * @property {string} heading
 * @property {unknown} fields They scroll if they do not fit.
 * @property {Feedback} [feedback]
 * @property {unknown} [footer] Stays in view above the buttons.
 * @property {import('../text/text.js').Key} [submitKey] The button beside Cancel.
 * @property {(form: HTMLFormElement) => void} [onSubmit]
 * @property {unknown} [actions] The buttons of a dialog that has nothing to submit.
 */

const dialog = /** @type {HTMLDialogElement} */ (byId('dialog'));
/** The goats in hand and captured, in the last position shown. */
let counts = { hand: 0, captured: 0 };

/**
 * @param {Feedback} [ofScreen]
 * @returns {Feedback | undefined}
 */
function mostUrgent(ofScreen) {
  const key = outageKey();
  if (key) return { text: say(key), tone: 'bad' };
  if (isLoading) return { text: say('loading') };
  // A wait takes the place of words such as "Thinking…", but not of a verdict or a task.
  return currentFeedback() ?? (ofScreen?.tone || ofScreen?.marks ? ofScreen : currentWait() ?? ofScreen);
}

/** @param {Feedback} [feedback] */
const message = (feedback) => html`
  <p class="message ${feedback ? feedback.tone : 'none'}" role="status">${feedback?.text}${
    feedback?.progress === undefined ? '' : html`<progress value=${feedback.progress}></progress>`}</p>`;

/** @param {'hand' | 'captured'} name */
const herd = (name) => html`
  <span>${say(name)} <b id="${name}-count">${numeral(counts[name])}</b></span>
  <span id=${name} class="herd">${Array.from({ length: counts[name] }, () => html`<img src="WhiteKnight.svg" alt="">`)}</span>`;

/** @param {Screen['dialog']} content */
function showDialog(content) {
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    content?.onSubmit?.(/** @type {HTMLFormElement} */ (event.target));
  };
  render(content && html`
    <form @submit=${submit}>
      <h2 id="dialog-heading">${content.heading}</h2>
      <div class="fields">${content.fields}</div>
      ${message(mostUrgent(content.feedback))}
      ${content.footer}
      <div class="actions">${content.submitKey
        ? html`${button('cancel', closeDialog)}<button id=${content.submitKey} class="primary">${say(content.submitKey)}</button>`
        : content.actions}</div>
    </form>`, dialog);
  if (!content) dialog.close();
  else if (!dialog.open) dialog.showModal();
}

/** @param {Screen} screen */
export function showScreen(screen) {
  const feedback = screen.dialog ? undefined : mostUrgent(screen.feedback);
  const rules = screen.rules ? describeRules(screen.rules) : '';
  counts = screen.board.position ?? counts;
  document.documentElement.lang = language;
  document.title = say('title');
  document.body.classList.toggle('with-rules', rules !== '');
  document.body.classList.toggle('turnable', Boolean(quarterTurn()));
  render(header(), byId('header'));
  render(noticeBar(), byId('notices'));
  showBoard({ ...screen.board, marks: feedback?.marks ?? screen.board.marks });
  render(html`
    <div id="counts">${herd('hand')}${herd('captured')}${quarterTurn() && iconButton('turn', quarterTurn())}</div>
    <div id="coach">
      <p id="rules" ?hidden=${!rules}>${rules}</p>
      <div aria-live="polite">
        ${screen.link}
        <h2 id="status">${screen.heading}</h2>
        <p id="instruction" class=${screen.mayCutInstruction ? 'cut' : ''}>${screen.instruction}</p>
      </div>
      ${message(feedback)}
      ${screen.fields}
    </div>
    <div id="actions" class="actions">${screen.actions}</div>
    <div id="panel">${screen.panel}</div>`, byId('side'));
  showDialog(screen.dialog);
}

dialog.oncancel = closeDialog;

// On a phone the lists are below the board, and a move that is picked from one must be seen on it.
byId('side').addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest(':is(#moves, #values, #mistakes, #taken-back) button')) byId('table').scrollIntoView({ block: 'nearest' });
}, { capture: true });
