// Study: the value of every move, and games pasted, reviewed and downloaded.
import { address, change, currentGame, startGame } from './address.js';
import { ask } from './api.js';
import { button, byId, control, html } from './dom.js';
import { marksOf, showFindings } from './findings.js';
import { goToPly, linkToPly, listMoves, play, showGame } from './game.js';
import { markValues, signs } from './marks.js';
import { refresh, run, tell } from './screen.js';
import { say } from './text.js';

/** @typedef {import('./api.js').Review} Review */

/** @type {{game: string, asked?: Promise<Review>, review?: Review}} */
let reviewed = { game: '' };
let reviewing = new AbortController();

const wholeGame = () => JSON.stringify({ ...currentGame(), ply: '' });

/**
 * @param {import('./api.js').ValuedMove} value
 * @param {() => void} onPick
 */
function chip({ move, outcome, proven, moves, cp }, onPick) {
  const verdict = moves ? say('in moves', { outcome: say(outcome), moves }) : say(outcome);
  const words = proven ? verdict : say('likely', { outcome: verdict });
  const estimate = cp === null ? verdict : `${cp > 0 ? '+' : ''}${(cp / 100).toFixed(2)}`;
  return button(`${move} ${signs[outcome]} ${estimate}`,
    { class: `${outcome} ${proven ? 'proven' : ''}`, title: words, 'aria-label': `${move}: ${words}` }, onPick);
}

/** @param {string} pgn */
function download(pgn) {
  const href = URL.createObjectURL(new Blob([pgn], { type: 'application/x-chess-pgn' }));
  html('a', { href, download: 'baghchal.pgn' }).click();
  URL.revokeObjectURL(href);
}

/** @param {AbortSignal} signal */
export async function showStudy(signal) {
  signal.addEventListener('abort', () => {
    if (address().screen !== 'study' || reviewed.game !== wholeGame()) reviewing.abort();
  });
  byId('values').replaceChildren();
  const state = await showGame(signal);
  const { history, ply } = state;
  linkToPly('first', ply > 0 ? 0 : undefined);
  linkToPly('back', ply > 0 ? ply - 1 : undefined);
  linkToPly('forward', ply < history.length ? ply + 1 : undefined);
  linkToPly('last', ply < history.length ? history.length : undefined);
  control('review').disabled = history.length === 0;
  control('download').onclick = () => download(state.pgn);

  if (reviewed.game !== wholeGame()) reviewed = { game: '' };
  const showReview = () => {
    listMoves(state, goToPly, reviewed.review && marksOf(reviewed.review));
    showFindings(reviewed.review, ply);
  };
  showReview();
  const values = await ask('values', currentGame(), signal);
  markValues(values);
  byId('values').replaceChildren(...values.map((value) => chip(value, () => play(state, value.move))));
  if (!reviewed.game || reviewed.review) return;
  byId('findings').replaceChildren(html('p', {}, say('thinking')));
  // Stepping through the game while the review loads must not send a second request.
  const wanted = reviewed;
  if (reviewing.signal.aborted) reviewing = new AbortController();
  wanted.asked ??= ask('review', currentGame(), reviewing.signal).finally(() => delete wanted.asked);
  wanted.review = await wanted.asked;
  signal.throwIfAborted();
  showReview();
}

function review() {
  reviewing.abort();
  reviewed = { game: wholeGame() };
  refresh();
}

control('review').onclick = review;

control('set-up').onclick = () => {
  change({ screen: 'setup', draft: '' });
  refresh();
};

control('load').onclick = () => run(async (signal) => {
  const { games, notes } = await ask('import', { text: control('pasted').value }, signal);
  byId('notes').replaceChildren(...notes.map((note) => html('li', {}, say('at line', note))));
  const menu = control('games');
  menu.hidden = games.length < 2;
  menu.replaceChildren(...games.map(({ line, goats, tigers }, index) =>
    html('option', { value: index }, say('at line', { line, text: `${goats || '?'} – ${tigers || '?'}` }))));
  if (games.length === 0) return tell(say('no game'));
  const open = () => {
    startGame(games[Number(menu.value)].game);
    if (currentGame().moves) review();
    else refresh();
  };
  menu.onchange = open;
  open();
});
