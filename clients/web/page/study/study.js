// Study: a game with its variations, the value of every move, and the game's review.
import { html } from 'lit-html';
import { ask } from '../engine/api.js';
import { answerTo } from '../engine/cache.js';
import { dependsOnConnection } from '../engine/reach.js';
import { button, iconButton } from '../frame/buttons.js';
import { download } from '../frame/download.js';
import { ensureRunning } from '../frame/drawing.js';
import { annotationAt, moveList } from '../frame/move-list.js';
import { boardAt, endingOf } from '../frame/moves.js';
import { requestFor, sideAt } from '../state/game.js';
import { goTo } from '../state/navigation.js';
import { state } from '../state/state.js';
import { say } from '../text/text.js';
import { advice, mistakeButtons } from './coach.js';
import { deleteVariation, goAlong } from './edits.js';
import { earlierStudies, resumeStudy } from './open.js';
import { playOn } from './play-on.js';
import { locate, movesOf, pliesShared, requestForRecord } from './record.js';
import { awaitsProofs, describeReview, graph, markOfMistake, redoWhenTablesCome, reviewNextPart } from './review.js';
import { setUp } from './setup.js';
import { titleOf } from './title.js';
import { openTrap } from './trap.js';
import { bestTrapButton, describeBest, markOf, valueList } from './values.js';

/** @import { Place } from './record.js' */

/** @param {string} move */
const play = (move) => goAlong([...state.study.path, move]);

async function downloadPgn() {
  const { pgn } = await ask('state', requestForRecord(state.study.record));
  download('baghchal.pgn', pgn, 'application/x-chess-pgn');
}

/** @param {Place} place */
function steps({ line, played }) {
  const { path } = state.study;
  const ahead = movesOf(line).slice(played);
  return [
    iconButton('first', path.length > 0 && (() => goAlong([]))),
    iconButton('back', path.length > 0 && (() => goAlong(path.slice(0, -1)))),
    iconButton('forward', ahead.length > 0 && (() => goAlong([...path, ahead[0]]))),
    iconButton('last', ahead.length > 0 && (() => goAlong([...path, ...ahead]))),
  ];
}

/**
 * @param {Place} place
 * @param {boolean} isOver
 */
function tools(place, isOver) {
  return html`<div class="row">
    ${button('paste', () => goTo('paste'))}
    ${button('download', downloadPgn)}
    ${button('set up', setUp)}
    ${button('play on', !isOver && playOn)}
    ${button('blank board', () => goTo('study', () => resumeStudy({})))}
    ${place.siblings && button('delete variation', deleteVariation)}
  </div>`;
}

/** @returns {import('../frame/frame.js').Screen} */
export function studyScreen() {
  const { opened, record, path, review, isReviewing, isRetrying } = state.study;
  const game = { ...record, moves: path };
  const place = locate(record.line, path) ?? { line: record.line, played: 0 };
  const board = boardAt(game, path.length, play);
  const ending = endingOf(board.position);
  const values = (!isRetrying && !isReviewing && !ending && board.position?.fen && answerTo('values', requestFor(game))) || [];
  if (isReviewing) ensureRunning(`review ${opened} ${record.line.moves.length} ${review?.moves.length}`, reviewNextPart);
  else if (!isRetrying && review?.moves.length === record.line.moves.length && awaitsProofs(review)) ensureRunning(`redo ${opened}`, redoWhenTablesCome);

  const { feedback, action } = advice();
  const mover = sideAt(record, path.length);
  const isEstimated = values.some(({ proven }) => !proven) && dependsOnConnection(record.rules);
  const title = titleOf(record);
  const written = annotationAt(place) || title;
  const shared = pliesShared(record.line, path);
  return {
    board: { ...board, marks: values.map(markOf) },
    rules: record.rules,
    heading: say(ending ?? `turn.${mover}`) + (shared < path.length && !ending ? ` · ${say('variation')}` : ''),
    instruction: written || say('study.how'),
    mayCutInstruction: written !== '',
    feedback: feedback ?? (values[0] && { text: [describeBest(values[0], mover), isEstimated ? say('estimate.values') : ''].join(' ').trim() }),
    fields: feedback ? '' : bestTrapButton(values, openTrap),
    actions: [steps(place), action],
    panel: html`
      ${title && html`<h3 id="title">${title}</h3>`}
      ${review && html`${graph(review, record.line.moves.length, shared)}<div id="mistakes" class="row"><p>${describeReview(review)}</p>${mistakeButtons(review)}</div>`}
      ${moveList(record, place, goAlong, review?.moves.map(markOfMistake))}
      ${tools(place, ending !== null)}
      ${earlierStudies()}
      ${valueList(values, play, openTrap)}`,
  };
}
