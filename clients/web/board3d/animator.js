// Draws a frame when something has changed or is moving, and at no other time.

/** @typedef {(progress: number) => void} Step Sets the scene for a progress from 0 to 1. */

export class Animator {
  /** @type {Map<object, {start: number, duration: number, step: Step}>} */
  #running = new Map();
  #frame = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /**
   * @param {object} subject Its earlier animation, if any, is dropped.
   * @param {number} duration In milliseconds, like the delay.
   * @param {Step} step
   */
  animate(subject, duration, step, delay = 0) {
    const isInstant = duration === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#running.delete(subject);
    if (!isInstant) this.#running.set(subject, { start: performance.now() + delay, duration, step });
    step(isInstant ? 1 : 0);
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      for (const [subject, { start, duration, step }] of this.#running) {
        const progress = Math.min(Math.max((performance.now() - start) / duration, 0), 1);
        if (progress === 1) this.#running.delete(subject);
        step(progress);
      }
      this.#draw();
      this.#frame = 0;
      if (this.#running.size > 0) this.redraw();
    });
  }

  stop() {
    cancelAnimationFrame(this.#frame);
  }
}
