// The first tap of a double tap may put another control, or the board, under the finger. The second
// tap was not meant for that, so it is dropped. Quick taps on one control all count.

const doubleTapTime = 300;
const doubleTapDistance = 20;

let last = { time: -Infinity, x: 0, y: 0, control: /** @type {unknown} */ (null) };

/** @param {MouseEvent} click */
function dropSecondTap(click) {
  const { timeStamp: time, clientX: x, clientY: y, target, detail } = click;
  if (detail === 0 || !(target instanceof Element)) return; // It came from the keyboard.
  const element = target.closest('button, label, summary');
  // A button that is drawn anew keeps its id.
  const control = element?.id || element;
  if (control !== last.control && time - last.time < doubleTapTime && Math.hypot(x - last.x, y - last.y) < doubleTapDistance) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    last = { time, x, y, control };
  }
}

export const ignoreDoubleTaps = () => addEventListener('click', dropSecondTap, { capture: true });
