// Takes the position that Study shows to Play.
import { goAndPlay } from '../play/games.js';
import { ladder } from '../play/levels.js';
import { describeLevel } from '../play/players.js';
import { opponentOf, sideAt } from '../state/game.js';
import { state } from '../state/state.js';
import { pliesShared } from './record.js';

/**
 * The user's side and the engine's level, if the game was against the engine. A game that has come back by a link or as a paste
 * names the level in its tags.
 */
function termsOfGame() {
  const { played, record: { tags } } = state.study;
  if (played) return played.side === 'both' ? undefined : played;
  for (const [engine, name] of /** @type {const} */ ([['tigers', tags.Black], ['goats', tags.White]])) {
    const level = ladder.find((each) => [describeLevel(each), describeLevel(each, true)].includes(name));
    if (level) return { side: opponentOf(engine), level };
  }
}

export function playOn() {
  const { record, path, review } = state.study;
  const terms = termsOfGame();
  // Whoever has tried another move in place of a mistake goes on with that side, though it is now the other's turn.
  const branch = pliesShared(record.line, path);
  const isMending = branch < path.length && review?.moves[branch]?.mistake;
  const side = isMending ? sideAt(record, branch) : terms?.side ?? sideAt(record, path.length);
  // Study has shown the values of these moves, so the game must not move the suggested level.
  const help = path.length > 0 && { isHelped: true };
  goAndPlay({ start: record.start, rules: record.rules, moves: path, side, level: terms?.level ?? state.choices.level, ...help });
}
