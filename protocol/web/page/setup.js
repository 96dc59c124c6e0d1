// Setting up a position. The engine says whether it is a possible one.
import { address, change, currentGame, startGame } from './address.js';
import { ask } from './api.js';
import { showBoard } from './board.js';
import { control } from './dom.js';
import { points } from './geometry.js';
import { announce, refresh, run } from './screen.js';
import { say } from './text.js';

/** @type {Record<string, string>} */
const nextLetter = { X: 'G', G: 'T', T: 'X' };

/** @param {AbortSignal} signal */
export async function showSetup(signal) {
  const state = await ask('state', currentGame(), signal);
  const goatCount = state.goats.length + state.hand + state.captured;
  // A draft is a letter for each point, the side to move, and the goats captured.
  const draft = address().draft || points.map((point) =>
    (state.goats.includes(point) ? 'G' : state.tigers.includes(point) ? 'T' : 'X')).join('') + state.turn[0] + state.captured;
  const letters = [...draft.slice(0, points.length)];
  const [turn, captures] = [control('setup-turn'), control('setup-captured')];
  turn.value = draft[points.length];
  captures.value = draft.slice(points.length + 1);
  announce(say('set up'), say('set up.how'));

  const show = () => {
    const [goats, tigers] = ['G', 'T'].map((letter) => points.filter((_, index) => letters[index] === letter));
    const captured = Math.min(Math.max(Math.round(Number(captures.value)), 0), goatCount);
    const hand = Math.max(goatCount - goats.length - captured, 0);
    change({ draft: letters.join('') + turn.value + captured });
    showBoard({ ...state, goats, tigers, hand, captured, legal: [], ply: 0 }, (point) => {
      letters[points.indexOf(point)] = nextLetter[letters[points.indexOf(point)]];
      show();
    });
  };
  show();
  turn.onchange = captures.oninput = show;
  control('setup-clear').onclick = () => {
    letters.fill('X');
    show();
  };
  // OBX is the notation that spells out every point and lets the hand follow from the rest.
  control('setup-done').onclick = () => run(async (later) => {
    const start = `${letters.join('').match(/.{5}/g)?.join('/')} ${turn.value} c${Number(captures.value)}`;
    const { fen } = await ask('state', { start }, later);
    startGame({ screen: 'study', start: fen, draft: '' });
    refresh();
  });
}

control('setup-cancel').onclick = () => {
  change({ screen: 'study', draft: '' });
  refresh();
};
