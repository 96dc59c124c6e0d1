// The board: it shows a position in a view, and turns clicks, drags and keys into attempts at moves.
// A button lies over each point of either view, for keys and screen readers. A finger or a mouse picks what is drawn under it.
import { byId } from '../dom.js';
import { say } from '../text/text.js';
import { showCoordinates } from './coordinates.js';
import { endsDrag, followDrag } from './drag.js';
import { put } from './flat.js';
import { boardSize, distance, points, spotOf } from './geometry.js';
import { showMarks } from './marks.js';
import { playSound } from './sounds.js';

/** @import { Position } from '../engine/positions.js' */
/** @import { Highlight, View } from './view.js' */
/**
 * @typedef {object} Board
 * @property {string} [game] Identifies the game. When it changes, the last position and any queued taps are dropped.
 * @property {Position} [position] While it is unknown, the game's previous position stays on the board.
 * @property {(move: string) => void} [onAttempt] Is called for each move tried, legal or not. Without it the board is locked.
 * @property {boolean} [takesAnyPoint] Each tap is then an attempt by itself, and no piece is picked up.
 * @property {import('./marks.js').Mark[]} [marks]
 */

/** Each is a quarter turn clockwise from the one before. */
const arrowKeys = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

/** @type {View} */
let view;
/** @type {Board} */
let board = {};
/** @type {Position | undefined} */
let shown;
let selected = '';
/** @type {string[]} Taps are queued here until the engine has listed the legal moves. */
const taps = [];
/** The point of a queued tap that will place a goat. The goat is drawn at once, since the engine may still be downloading. */
let earlyGoat = '';
/** @type {string | undefined} The point on which the pointer went down, until its click. */
let pressed;

const isWaiting = () => !board.position || board.position.isProvisional === true;
/** @param {string} point */
const buttonOf = (point) => byId(`point-${point}`);
/** @param {import('./geometry.js').Spot} spot */
const pointAt = (spot) => points.find((point) => distance(spotOf(point), spot) < 50);

/** Whether the user may pick up a piece there. @param {string} point */
function isOwn(point) {
  const { position, onAttempt, takesAnyPoint } = board;
  return Boolean(onAttempt) && !takesAnyPoint && position?.status === 'ongoing' && position[position.turn].includes(point);
}

/** @param {View} next */
export function useView(next) {
  view?.dispose();
  view = next;
  byId('view').replaceChildren(view.element);
  if (view.orbit) view.orbit.onChange = followView;
  followView();
  showPieces();
  select(selected);
}

/** The way to turn the board, if it can be turned. */
export const quarterTurn = () => view.orbit?.quarterTurn;

function followView() {
  for (const point of points) {
    const spot = view.project(spotOf(point));
    put(buttonOf(point), spot).style.setProperty('--scale', String(spot.scale));
  }
  showCoordinates(view);
  showMarks(view, board.marks);
}

const goatsShown = () => [...shown?.goats ?? [], ...earlyGoat ? [earlyGoat] : []];

function showPieces() {
  view.showPieces('goats', goatsShown());
  view.showPieces('tigers', shown?.tigers ?? []);
}

/** @param {Position} [position] */
const layoutOf = (position) => JSON.stringify([position?.goats, position?.tigers, position?.turn]);

/**
 * @param {Position} before
 * @param {Position} after
 */
function sound(before, after) {
  const isNext = after.ply === before.ply + 1;
  if (isNext) playSound(after.last?.victim ? 'capture' : 'move');
  if ((isNext || before.isProvisional) && after.status !== 'ongoing') playSound('end');
}

/** Returns whether it has changed. */
function findEarlyGoat() {
  const isPlacing = shown?.turn === 'goats' && shown.hand > 0 && !board.takesAnyPoint;
  const taken = shown ? [...shown.goats, ...shown.tigers] : [];
  const before = earlyGoat;
  earlyGoat = (isPlacing && taps.find((point) => !taken.includes(point))) || '';
  return earlyGoat !== before;
}

/** @param {Board} next */
export function showBoard(next) {
  const [before, isSameGame] = [shown, next.game === board.game];
  board = next;
  shown = board.position ?? (isSameGame ? before : undefined);
  if (isSameGame && before && shown) sound(before, shown);
  const haveMoved = layoutOf(before) !== layoutOf(shown);
  if (!isSameGame || !board.onAttempt) taps.length = 0;
  if (findEarlyGoat() || haveMoved) showPieces();
  select(haveMoved || !board.onAttempt ? '' : selected);
  showMarks(view, board.marks);
  byId('board').dataset.fen = shown?.fen ?? '';
  byId('board').setAttribute('aria-label', say('board'));
  queueMicrotask(takeTaps); // A move changes the state, which must wait until this drawing is done.
}

/** @param {string} choice */
function select(choice) {
  selected = choice;
  byId('board').setAttribute('aria-busy', String(!board.onAttempt || isWaiting()));
  const { last, tigers = [] } = shown ?? {};
  const goats = goatsShown();
  const legal = (board.onAttempt && shown?.legal) || [];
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
    const content = goats.includes(point) ? 'goats' : tigers.includes(point) ? 'tigers' : empty;
    button.className = isOwn(point) ? 'own' : content;
    const notes = board.marks?.flatMap((mark) => (mark.move === point && mark.words) || []) ?? [];
    button.setAttribute('aria-label', [say(`point.${content}`, { point }), ...notes].join(', '));
    button.setAttribute('aria-pressed', String(selected === point));
  }
  view.highlight(highlights);
}

function takeTaps() {
  while (taps.length > 0 && !isWaiting()) {
    const [point] = taps.splice(0, 1);
    const move = selected + point;
    select(isOwn(point) && selected !== point ? point : '');
    if (!isOwn(point)) board.onAttempt?.(move);
  }
  if (!findEarlyGoat()) return;
  showPieces();
  select(selected);
}

/** @param {string} point */
function tap(point) {
  if (board.onAttempt && shown) taps.push(point);
  takeTaps();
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
  // A piece that is held by its head stands in front of the spot under the finger.
  const grip = view.pieceSeenAt?.(inPicture(down)) ? view.unproject(inPicture(down)) : spotOf(point);
  /** @param {PointerEvent} event */
  const footAt = (event) => {
    const { x, y } = view.unproject(inPicture(event));
    return { x: x + spotOf(point).x - grip.x, y: y + spotOf(point).y - grip.y };
  };
  followDrag(down, (event) => {
    if (selected !== point) select(point);
    view.carry(point, footAt(event));
  }, (event) => {
    const target = (event.type === 'pointerup' && pointAt(footAt(event))) || point;
    view.drop(point, shown?.legal.some(({ move }) => move === point + target) ? target : point);
    if (target !== point) tap(target);
  });
}

/**
 * @param {string} point
 * @param {KeyboardEvent} event
 */
function pressKey(point, event) {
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
  const button = Object.assign(document.createElement('button'), { id: `point-${point}`, tabIndex: point === 'c3' ? 0 : -1 });
  button.onkeydown = (event) => pressKey(point, event);
  // The whole board is one stop for the Tab key.
  button.onfocus = () => points.forEach((other) => (buttonOf(other).tabIndex = other === point ? 0 : -1));
  return button;
}));

byId('board').onpointerdown = (down) => {
  if (down.button !== 0) return;
  pressed = view.pieceSeenAt?.(inPicture(down)) ?? pointAt(view.unproject(inPicture(down)));
  if (pressed && isOwn(pressed)) return dragPiece(pressed, down);
  if (!view.orbit) return;
  followDrag(down, (event, previous) =>
    view.orbit?.drag(inPicture(event).x - inPicture(previous).x, inPicture(event).y - inPicture(previous).y));
};

byId('board').onclick = (click) => {
  const isFromKeyboard = click.detail === 0;
  const point = (!isFromKeyboard && pressed) || points.find((other) => buttonOf(other) === click.target);
  pressed = undefined;
  // After a click, the arrow keys should step through the game and not over the points.
  if (!isFromKeyboard) byId('board').focus({ preventScroll: true });
  if (point && !endsDrag(click)) tap(point);
};

// A finger that drags a piece must not scroll the page.
byId('board').addEventListener('touchmove', (event) => pressed && isOwn(pressed) && event.cancelable && event.preventDefault(), { passive: false });

byId('board').onkeydown = ({ key }) => {
  if (key === 'Escape') select('');
};
