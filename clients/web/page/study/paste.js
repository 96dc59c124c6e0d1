// Reads a pasted text. A single game with no notes opens at once. Otherwise the user sees the notes and picks a game.
import { html } from 'lit-html';
import { ask } from '../engine/api.js';
import { respond, showFeedback } from '../frame/feedback.js';
import { say, describeError } from '../text/text.js';
import { goAndStudy } from './open.js';
import { recordFrom } from './record.js';

/** The text is kept until the page closes, so that the user can open another of its games. */
let pasted = '';
/** @type {import('../engine/answers.js').Answers['import']} */
let found = { games: [], notes: [] };

/** @param {import('../engine/answers.js').ImportedGame} game */
const open = ({ pgn, game: rules }) => respond(async (signal) => {
  const record = recordFrom(await ask('state', { pgn, ply: 0 }, signal), rules);
  await goAndStudy(record, [], { review: true });
});

/** @param {HTMLFormElement} form */
const read = (form) => respond(async (signal) => {
  showFeedback(() => ({ text: say('thinking') }));
  found = await ask('import', { text: pasted }, signal);
  if (found.games.length === 1 && found.notes.length === 0) return open(found.games[0]);
  showFeedback(() => (found.games.length === 0 ? { text: say('no game'), tone: 'bad' } : { text: say('pick game') }));
  form.querySelector('#found')?.scrollIntoView();
});

/** @returns {import('../frame/frame.js').Screen['dialog']} */
export const pasteDialog = () => ({
  heading: say('paste.title'),
  fields: html`
    <textarea name="text" rows="4" spellcheck="false" aria-label=${say('paste.title')} placeholder="1. c5 a1b2 2. c1"
      .defaultValue=${pasted} @input=${(/** @type {{target: HTMLTextAreaElement}} */ { target }) => (pasted = target.value)}></textarea>
    <div id="found" class="list">
      <ul id="notes">${found.notes.map((note) => html`
        <li>${say('at line', { line: note.line, text: describeError({ ...note, error: note.text }) })}</li>`)}</ul>
      ${found.games.map((game) => html`
        <button type="button" @click=${() => open(game)}>
          <b>${say('at line', { line: game.line, text: `${game.goats || '?'} – ${game.tigers || '?'}` })}</b><u>${say('open')}</u>
        </button>`)}
    </div>`,
  submitKey: 'load',
  onSubmit: read,
});
