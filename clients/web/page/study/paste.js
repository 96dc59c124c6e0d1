// Reads a pasted text. A single game with no notes opens at once. Otherwise the user sees the notes and picks a game.
import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import { ask } from '../engine/api.js';
import { redraw } from '../frame/drawing.js';
import { clearFeedback, respond, showFeedback } from '../frame/feedback.js';
import { valuesIn } from '../frame/rules.js';
import { say, describeError } from '../text/text.js';
import { goAndStudy } from './open.js';
import { recordFrom } from './record.js';

/** @import { Answers, ImportedGame } from '../engine/answers.js' */

/** @type {Answers['import'] | null} What the text in the box holds, once it has been read. */
let found = null;
/** @type {ImportedGame[]} The games of the last text that had several, so that the user can come back for another. */
let earlier = [];

/** @param {ImportedGame} game */
const open = ({ pgn }) => respond(async (signal) => {
  const record = recordFrom(await ask('state', { pgn, ply: 0 }, signal));
  await goAndStudy(record, [], { review: true });
});

/** @param {HTMLFormElement} form */
const read = (form) => respond(async (signal) => {
  showFeedback(() => ({ text: say('thinking') }));
  const { games, notes } = await ask('import', { text: valuesIn(form).text }, signal);
  earlier = games.length > 1 ? games : [];
  if (games.length === 1 && notes.length === 0) return open(games[0]);
  found = { games, notes };
  showFeedback(() => (games.length === 0 ? { text: say('no game'), tone: 'bad' } : { text: say('pick game') }));
  form.querySelector('#found')?.scrollIntoView();
});

/** Each opening of the dialog makes a new, empty box. */
const forgetFound = () => void (found = null);

/** No button may open a game of another text than the one in the box. */
function onEdit() {
  [found, earlier] = [null, []];
  clearFeedback();
  redraw();
}

/** @param {ImportedGame[]} games */
const gameButtons = (games) => games.map((game) => html`
  <button type="button" @click=${() => open(game)}>
    <b>${say('at line', { line: game.line, text: `${game.goats || '?'} – ${game.tigers || '?'}` })}</b><u>${say('open')}</u>
  </button>`);

const choices = () => (found ? html`
  <div id="found" class="list">
    <ul id="notes">${found.notes.map((note) => html`
      <li>${say('at line', { line: note.line, text: describeError({ ...note, error: note.text }) })}</li>`)}</ul>
    ${gameButtons(found.games)}
  </div>` : earlier.length === 0 ? '' : html`
  <details id="pasted-before"><summary>${say('pasted before', { count: earlier.length })}</summary>
    <div class="list">${gameButtons(earlier)}</div>
  </details>`);

/** @returns {import('../frame/frame.js').Screen['dialog']} */
export const pasteDialog = () => ({
  heading: say('paste.title'),
  fields: html`
    <textarea name="text" rows="4" spellcheck="false" aria-label=${say('paste.title')} placeholder="1. c5 a1b2 2. c1"
      ${ref(forgetFound)} @input=${onEdit}></textarea>
    ${choices()}`,
  submitKey: 'load',
  onSubmit: read,
});
