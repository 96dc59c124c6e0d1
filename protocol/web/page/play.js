// Play: against the engine, or a friend.
import { address, change, currentGame, startGame } from './address.js';
import { ask } from './api.js';
import { lockBoard } from './board.js';
import { byId, control } from './dom.js';
import { goToPly, linkToPly, listMoves, play, showGame } from './game.js';
import { markHint } from './marks.js';
import { pause, refresh, run, tell } from './screen.js';
import { say } from './text.js';

// An instant reply would hide the player's own move.
const leastThinkingTime = 350;

/** @param {AbortSignal} signal */
export async function showPlay(signal) {
  const { side, level } = address();
  control('side').value = side;
  control('level').value = level;
  control('level').disabled = side === 'both';
  const { perfect } = await ask('info', currentGame(), signal);
  byId('strongest').textContent = say(perfect ? 'perfect' : 'max');
  const state = await showGame(signal);
  const { history, ply } = state;
  /** @param {string} mover */
  const isPlayers = (mover) => side === 'both' || side === mover;
  const ownPlies = [...history.keys()].filter((index) => isPlayers(history[index].side));
  linkToPly('undo', ownPlies.filter((own) => own < ply).pop());
  linkToPly('redo', [...ownPlies, history.length].find((own) => own > ply));
  listMoves(state, goToPly);
  if (history.length === 0) byId('task').append(` ${say('first time')}`);

  const isOngoing = state.status === 'ongoing';
  control('hint').disabled = !isOngoing || !isPlayers(state.turn);
  if (!isOngoing || isPlayers(state.turn)) return;
  lockBoard();
  byId('task').textContent = say(ply < history.length ? 'earlier' : 'thinking');
  if (ply < history.length) return;
  const [{ move }] = await Promise.all([ask('move', { ...currentGame(), level }, signal), pause(leastThinkingTime, signal)]);
  play(state, move);
}

for (const setting of ['side', 'level']) {
  control(setting).onchange = () => {
    change({ [setting]: control(setting).value });
    refresh();
  };
}

control('new-game').onclick = () => {
  startGame({});
  refresh();
};

control('hint').onclick = () => run(async (signal) => {
  const move = await ask('move', currentGame(), signal);
  markHint(move);
  tell(say('try', { move: move.move }), { good: true });
});
