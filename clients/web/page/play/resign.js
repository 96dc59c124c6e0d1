// Resigning, which takes a second tap.
import { button } from '../frame/buttons.js';
import { redraw } from '../frame/drawing.js';
import { sideAt } from '../state/game.js';
import { state } from '../state/state.js';
import { say } from '../text/text.js';
import { changeGame, turningTo } from './games.js';

/** @type {typeof state.play | null} The game as it stood when Resign was pressed. Any change to the game dismisses the question. */
let asked = null;

/** @param {import('../state/model.js').Model['play'] | null} game */
function ask(game) {
  asked = game;
  redraw();
}

export const resignButton = () => button('resign', state.play.moves.length > 0 && (() => ask(state.play)));

/** The question and its answers, while it is open. The game ends in the position shown, and between friends the side to move resigns. */
export function resignQuestion() {
  if (asked !== state.play) return undefined;
  const { side, moves, ply, isDistant } = state.play;
  const resigned = side === 'both' ? sideAt(state.play, ply) : side;
  // Moves that a distant friend has seen cannot be taken back.
  const resign = () => changeGame({ ...turningTo({ moves: isDistant ? moves : moves.slice(0, ply), resigned }), isSent: false });
  return {
    feedback: { text: say(side === 'both' ? `resign.${resigned}` : 'resign.question') },
    actions: [button('really resign', resign, 'primary'), button('cancel', () => ask(null))],
  };
}
