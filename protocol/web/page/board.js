// The board: it shows a state, and turns clicks, drags and keys into attempts at moves.
import { byId, html, svg } from './dom.js';
import { boardSize, files, points, ranks, spotOf } from './geometry.js';
import { markValues } from './marks.js';
import { pieceOn, put, showHerd, showPieces } from './pieces.js';
import { say } from './text.js';

/** @typedef {import('./api.js').State} State */

const leastDrag = 8;
/** @type {Record<string, number[]>} */
const arrowKeys = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {State | null} */
let shown = null;
/** @type {((move: string) => void) | null} */
let onAttempt = null;
let selected = '';

/** @param {string} point */
const buttonOf = (point) => byId(`point-${point}`);
/** @param {string} point */
const isOwn = (point) => onAttempt !== null && shown !== null && shown.legal.length > 0 && shown[shown.turn].includes(point);

/**
 * @param {State} state
 * @param {((move: string) => void) | null} attempt Hears of each move tried, legal or not. Null locks the board.
 */
export function showBoard(state, attempt) {
  [shown, onAttempt] = [state, attempt];
  showPieces('goats', state.goats);
  showPieces('tigers', state.tigers);
  showHerd('hand', state.hand);
  showHerd('captured', state.captured);
  markValues([]);
  select('');
  byId('board').dataset.fen = state.fen;
}

export function lockBoard() {
  onAttempt = null;
  select('');
}

/** @param {string} choice */
function select(choice) {
  selected = choice;
  byId('board').setAttribute('aria-busy', String(onAttempt === null));
  if (!shown) return;
  const legal = onAttempt ? shown.legal : [];
  const last = shown.history[shown.ply - 1];
  for (const point of points) {
    const move = legal.find(({ from, to }) => (from ?? '') === selected && to === point);
    const classes = {
      own: isOwn(point),
      last: last?.to === point,
      left: last?.from === point,
      target: move,
      capture: move?.victim,
      movable: !selected && legal.some(({ from }) => from === point),
      selected: selected === point,
    };
    const button = buttonOf(point);
    for (const [name, holds] of Object.entries(classes)) button.classList.toggle(name, Boolean(holds));
    const empty = move ? 'target' : 'empty';
    const content = shown.goats.includes(point) ? 'goats' : shown.tigers.includes(point) ? 'tigers' : empty;
    button.setAttribute('aria-label', say(`point.${content}`, { point }));
    button.setAttribute('aria-pressed', String(selected === point));
  }
}

/** @param {string} point */
function tryMoveTo(point) {
  const move = selected + point;
  select('');
  onAttempt?.(move);
}

/**
 * @param {string} point
 * @param {PointerEvent} down
 */
function drag(point, down) {
  const piece = pieceOn(point);
  if (!piece || !isOwn(point) || down.button !== 0) return;
  const button = buttonOf(point);
  /** @param {PointerEvent} event */
  const spotAt = ({ clientX, clientY }) => {
    const { left, top, width } = byId('board').getBoundingClientRect();
    return { x: ((clientX - left) * boardSize) / width, y: ((clientY - top) * boardSize) / width };
  };
  button.setPointerCapture(down.pointerId);
  button.onpointermove = (event) => {
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (distance < leastDrag && !piece.classList.contains('dragged')) return;
    if (selected !== point) select(point);
    piece.classList.add('dragged');
    put(piece, spotAt(event));
  };
  button.onpointerup = button.onpointercancel = (event) => {
    button.onpointermove = button.onpointerup = button.onpointercancel = null;
    if (!piece.classList.contains('dragged')) return;
    const { x, y } = spotAt(event);
    const target = points.find((other) => Math.hypot(spotOf(other).x - x, spotOf(other).y - y) < 50);
    const isLegal = shown?.legal.some(({ move }) => move === point + target);
    piece.classList.remove('dragged');
    put(piece, spotOf(target && isLegal ? target : point));
    button.dataset.droppedAt = String(event.timeStamp);
    if (target && target !== point && event.type === 'pointerup') tryMoveTo(target);
  };
}

/**
 * @param {string} point
 * @param {MouseEvent} event
 */
function click(point, event) {
  const endsDrag = event.timeStamp - Number(buttonOf(point).dataset.droppedAt) < 50;
  if (endsDrag) return;
  if (isOwn(point)) select(selected === point ? '' : point);
  else tryMoveTo(point);
}

/**
 * @param {string} point
 * @param {KeyboardEvent} event
 */
function pressKey(point, event) {
  if (event.key === 'Escape') select('');
  const step = arrowKeys[event.key];
  if (!step) return;
  event.preventDefault();
  const next = `${files[files.indexOf(point[0]) + step[0]]}${ranks[ranks.indexOf(point[1]) + step[1]]}`;
  if (points.includes(next)) buttonOf(next).focus();
}

/** @param {[string, string][]} lines */
export function buildBoard(lines) {
  byId('lines').replaceChildren(
    ...lines.map((ends) => ends.map(spotOf)).map(([from, to]) => svg('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y })),
    ...points.map(spotOf).map(({ x, y }) => svg('circle', { cx: x, cy: y, r: 6 })),
    ...files.map((file) => svg('text', { x: spotOf(`${file}1`).x, y: boardSize - 20 }, file)),
    ...ranks.map((rank) => svg('text', { x: 19, y: spotOf(`a${rank}`).y }, rank)));
  byId('points').replaceChildren(...points.map((point) => {
    const button = html('button', { id: `point-${point}`, tabindex: point === 'c3' ? 0 : -1 });
    put(button, spotOf(point));
    button.onclick = (event) => click(point, event);
    button.onpointerdown = (event) => drag(point, event);
    button.onkeydown = (event) => pressKey(point, event);
    // The whole board is one stop for the Tab key.
    button.onfocus = () => points.forEach((other) => (buttonOf(other).tabIndex = other === point ? 0 : -1));
    return button;
  }));
}
