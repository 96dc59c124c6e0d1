// The board: it shows a state in a view, and turns clicks, drags and keys into attempts at moves.
// A button lies over each point of either view, so touch, keys and screen readers work alike in both.
import { byId, html } from './dom.js';
import { endsDrag, followDrag } from './drag.js';
import { pictureOf, put } from './flat.js';
import { boardSize, distance, points, spotOf } from './geometry.js';
import { markValues, projectMarks } from './marks.js';
import { playSound } from './sounds.js';
import { numeral, say } from './text.js';

/** @typedef {import('./api.js').State} State */
/** @typedef {import('./view.js').View} View */
/** @typedef {import('./view.js').Highlight} Highlight */

/** Each is a quarter turn clockwise from the one before. */
const arrowKeys = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** @type {View} */
let view;
/** @type {State | null} */
let shown = null;
/** @type {Pick<State, 'goats' | 'tigers'>} */
let pieces = { goats: [], tigers: [] };
/** @type {((move: string) => void) | null} */
let onAttempt = null;
let selected = '';

/** @param {string} point */
const buttonOf = (point) => byId(`point-${point}`);
/** @param {string} point */
const isOwn = (point) => onAttempt !== null && shown !== null && shown.legal.length > 0 && shown[shown.turn].includes(point);
/** @param {import('./geometry.js').Spot} spot */
const pointAt = (spot) => points.find((point) => distance(spotOf(point), spot) < 50);

/** @param {View} next */
export function useView(next) {
  view?.dispose();
  view = next;
  byId('view').replaceChildren(view.element);
  byId('board').classList.toggle('turnable', Boolean(view.orbit));
  byId('turn').hidden = !view.orbit;
  if (view.orbit) view.orbit.onChange = followView;
  followView();
  showPieces(pieces);
  select(selected);
}

function followView() {
  for (const point of points) {
    const spot = view.project(spotOf(point));
    put(buttonOf(point), spot).style.setProperty('--scale', String(spot.scale));
  }
  projectMarks(view.project);
}

/** @param {typeof pieces} next */
function showPieces(next) {
  pieces = next;
  view.showPieces('goats', pieces.goats);
  view.showPieces('tigers', pieces.tigers);
}

/**
 * @param {'hand' | 'captured'} herd
 * @param {number} count
 */
function showHerd(herd, count) {
  const element = byId(herd);
  byId(`${herd}-count`).textContent = numeral(count);
  while (element.children.length > count) element.lastChild?.remove();
  while (element.children.length < count) element.append(pictureOf('goats'));
}

/** Something to look at until the engine can be asked. */
export function showStartPosition() {
  showPieces({ goats: [], tigers: ['a5', 'e5', 'a1', 'e1'] });
  showHerd('hand', 20);
  showHerd('captured', 0);
}

/**
 * @param {State} state
 * @param {((move: string) => void) | null} attempt Hears of each move tried, legal or not. Null locks the board.
 */
export function showBoard(state, attempt) {
  if (shown?.ply === state.ply - 1) {
    playSound(state.history[shown.ply].victim ? 'capture' : 'move');
    if (state.status !== 'ongoing') playSound('end');
  }
  [shown, onAttempt] = [state, attempt];
  showPieces(state);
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
  /** @type {Map<string, Highlight>} */
  const highlights = new Map();
  if (last) highlights.set(last.to, 'last');
  if (last?.from) highlights.set(last.from, 'left');
  for (const point of points) {
    const move = legal.find(({ from, to }) => (from ?? '') === selected && to === point);
    if (move) highlights.set(point, move.victim ? 'capture' : 'target');
    if (!selected && legal.some(({ from }) => from === point)) highlights.set(point, 'movable');
    if (selected === point) highlights.set(point, 'selected');
    const button = buttonOf(point);
    const empty = move ? 'target' : 'empty';
    const content = shown.goats.includes(point) ? 'goats' : shown.tigers.includes(point) ? 'tigers' : empty;
    button.className = isOwn(point) ? 'own' : content;
    button.setAttribute('aria-label', say(`point.${content}`, { point }));
    button.setAttribute('aria-pressed', String(selected === point));
  }
  view.highlight(highlights);
}

/** @param {string} point */
function tryMoveTo(point) {
  const move = selected + point;
  select('');
  onAttempt?.(move);
}

/** @param {PointerEvent} event */
function inPicture({ clientX, clientY }) {
  const { left, top, width } = byId('board').getBoundingClientRect();
  return { x: ((clientX - left) * boardSize) / width, y: ((clientY - top) * boardSize) / width };
}

/**
 * @param {string} point
 * @param {PointerEvent} down
 */
function dragPiece(point, down) {
  followDrag(down, (event) => {
    if (selected !== point) select(point);
    view.carry(point, view.unproject(inPicture(event)));
  }, (event) => {
    const target = (event.type === 'pointerup' && pointAt(view.unproject(inPicture(event)))) || point;
    view.drop(point, shown?.legal.some(({ move }) => move === point + target) ? target : point);
    if (target !== point) tryMoveTo(target);
  });
}

/**
 * @param {string} point
 * @param {KeyboardEvent} event
 */
function pressKey(point, event) {
  if (event.key === 'Escape') select('');
  if (!arrowKeys.includes(event.key)) return;
  event.preventDefault();
  // An arrow points the same way on the screen, however the board is turned.
  const [from, to] = ['c3', 'd3'].map(spotOf).map(view.project);
  const turns = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 2));
  const angle = ((arrowKeys.indexOf(event.key) - turns) * Math.PI) / 2;
  const next = pointAt({ x: spotOf(point).x + 100 * Math.cos(angle), y: spotOf(point).y + 100 * Math.sin(angle) });
  if (next) buttonOf(next).focus();
}

byId('points').replaceChildren(...points.map((point) => {
  const button = html('button', { id: `point-${point}`, tabindex: point === 'c3' ? 0 : -1 });
  button.onclick = (event) => {
    if (endsDrag(event)) return;
    if (isOwn(point)) select(selected === point ? '' : point);
    else tryMoveTo(point);
  };
  button.onkeydown = (event) => pressKey(point, event);
  // The whole board is one stop for the Tab key.
  button.onfocus = () => points.forEach((other) => (buttonOf(other).tabIndex = other === point ? 0 : -1));
  return button;
}));

byId('board').onpointerdown = (down) => {
  if (down.button !== 0) return;
  const point = points.find((other) => buttonOf(other) === down.target);
  if (point && isOwn(point)) return dragPiece(point, down);
  if (!view.orbit) return;
  followDrag(down, (event, previous) =>
    view.orbit?.drag(inPicture(event).x - inPicture(previous).x, inPicture(event).y - inPicture(previous).y));
};

byId('turn').onclick = () => view.orbit?.quarterTurn();
