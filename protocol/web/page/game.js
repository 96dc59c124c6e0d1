// What Play and Study share: the game in the address, its list of moves and its rules.
import { addMove, change, currentGame } from './address.js';
import { ask } from './api.js';
import { button, byId, control, html } from './dom.js';
import { announce, offerMove, refresh, run } from './screen.js';
import { numeral, say } from './text.js';

/** @typedef {import('./api.js').State} State */

const rules = /** @type {const} */ (['blocked', 'repetition', 'limit']);

/** @param {number} ply */
export function goToPly(ply) {
  change({ ply: String(ply) });
  refresh();
}

/**
 * @param {string} id
 * @param {number | undefined} ply Without one, the button is disabled.
 */
export function linkToPly(id, ply) {
  control(id).disabled = ply === undefined;
  control(id).onclick = () => goToPly(ply ?? 0);
}

/**
 * @param {State} state
 * @param {string} move
 */
export function play(state, move) {
  addMove(state, move);
  refresh();
}

/**
 * @param {State} state
 * @param {(ply: number) => void} onPick
 * @param {string[]} marks One for each move.
 */
export function listMoves({ history, ply }, onPick, marks = []) {
  const list = byId('moves');
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...history.map(({ move, side, number }, index) => html('li', {},
    ...(side === 'goats' || index === 0 ? [html('span', {}, `${numeral(number)}.`)] : []),
    button(move + (marks[index] ?? ''), { class: `${side} ${marks[index] ? 'mistake' : ''}`, 'aria-current': index + 1 === ply },
      () => onPick(index + 1)))));
  const current = list.querySelector('[aria-current="true"]');
  if (!(current instanceof HTMLElement)) return;
  list.scrollTop = current.offsetTop - list.clientHeight / 2;
  if (hadFocus) current.focus({ preventScroll: true });
}

/**
 * Shows the game, open to a move.
 * @param {AbortSignal} signal
 */
export async function showGame(signal) {
  const game = currentGame();
  for (const rule of rules) control(rule).value = game[rule];
  const state = await ask('state', game, signal);
  offerMove(game, state, (move) => play(state, move));
  const action = state.turn === 'tigers' ? 'hunt' : state.hand > 0 ? 'place' : 'slide';
  if (state.status === 'ongoing') announce(say(`turn.${state.turn}`), say(`do.${action}`));
  else announce(say(state.status), '');
  return state;
}

// A rule that the moves so far have broken is refused, and the game stays as it is.
for (const rule of rules) {
  control(rule).onchange = () => {
    const choice = { [rule]: control(rule).value };
    control(rule).value = currentGame()[rule];
    run(async (signal) => {
      await ask('state', { ...currentGame(), ...choice }, signal);
      change(choice);
      refresh();
    });
  };
}
