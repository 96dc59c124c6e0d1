// Distinguishes a drag from a click.

const minDragDistance = 8;
let lastDropTime = -Infinity;

/**
 * Follows a pointer that has gone down. Neither function is called unless it moves far enough.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent, previous: PointerEvent) => void} onMove
 * @param {(event: PointerEvent) => void} [onEnd] Its event is a pointerup or a pointercancel.
 */
export function followDrag(down, onMove, onEnd) {
  const listening = new AbortController();
  let previous = down;
  /** @param {PointerEvent} event */
  const listener = (event) => {
    if (event.pointerId !== down.pointerId) return;
    if (event.type === 'pointermove') {
      if (previous === down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < minDragDistance) return;
      onMove(event, previous);
      previous = event;
      return;
    }
    listening.abort();
    if (previous === down) return;
    lastDropTime = event.timeStamp;
    onEnd?.(event);
  };
  for (const type of /** @type {const} */ (['pointermove', 'pointerup', 'pointercancel'])) {
    addEventListener(type, listener, { signal: listening.signal });
  }
}

/**
 * Browsers send a click after a drag that ends where it began.
 * @param {MouseEvent} click
 */
export const endsDrag = (click) => click.timeStamp - lastDropTime < 50;
