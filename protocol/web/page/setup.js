// Setting up a position. The server says whether it is a possible one.
import { change, currentGame, startGame } from './address.js';
import { ask } from './api.js';
import { showBoard } from './board.js';
import { control } from './dom.js';
import { files, ranks } from './geometry.js';
import { announce, refresh, run } from './screen.js';
import { say } from './text.js';

/** @param {AbortSignal} signal */
export async function showSetup(signal) {
  const state = await ask('state', currentGame(), signal);
  const goatCount = state.goats.length + state.hand + state.captured;
  const [goats, tigers] = [new Set(state.goats), new Set(state.tigers)];
  announce(say('set up'), say('set up.how'));
  control('setup-turn').value = state.turn[0];
  control('setup-captured').value = String(state.captured);

  const show = () => {
    const captured = Math.min(Math.max(Number(control('setup-captured').value), 0), goatCount);
    const hand = Math.max(goatCount - goats.size - captured, 0);
    showBoard({ ...state, goats: [...goats], tigers: [...tigers], hand, captured, legal: [], ply: 0 }, (point) => {
      if (goats.delete(point)) tigers.add(point);
      else if (!tigers.delete(point)) goats.add(point);
      show();
    });
  };
  show();
  control('setup-captured').oninput = show;
  control('setup-clear').onclick = () => {
    goats.clear();
    tigers.clear();
    show();
  };
  // OBX is the notation that spells out every point and lets the hand follow from the rest.
  control('setup-done').onclick = () => run(async (later) => {
    /** @param {string} point */
    const letter = (point) => (goats.has(point) ? 'G' : tigers.has(point) ? 'T' : 'X');
    const board = ranks.map((rank) => files.map((file) => letter(file + rank)).join('')).join('/');
    const start = `${board} ${control('setup-turn').value} c${Number(control('setup-captured').value)}`;
    const { fen } = await ask('state', { start }, later);
    startGame({ screen: 'study', start: fen });
    refresh();
  });
}

control('setup-cancel').onclick = () => {
  change({ screen: 'study' });
  refresh();
};
