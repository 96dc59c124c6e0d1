// The element <game-viewer game="JSON">: a board, a graph of the value, and the moves. It only
// draws what viewer.cpp gives it. A cell is a point's number in reading order, from a5.
'use strict';

/**
 * @typedef {{ from?: number, to: number, over?: number }} Move
 * @typedef {object} Step A position, with the move that led to it.
 * @property {string} name
 * @property {string} board A letter for each cell: G, T or a dot.
 * @property {number} inHand
 * @property {number} captured
 * @property {string} value
 * @property {number} lean From -100 if the tigers win to 100 if the goats do.
 * @property {boolean} proven
 * @property {string} [comment]
 * @property {Move} [move]
 * @property {{ better: Move, why: string[] }} [mistake]
 * @typedef {{ first: number, ending: string, steps: Step[] }} Game
 */

{
  /** @typedef {Record<string, string | number>} Attributes */

  /**
   * @template {Element} T
   * @param {T} element
   * @param {Attributes} attributes
   * @param {(Node | string)[]} children Strings stay text.
   */
  const fill = (element, attributes, children) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    for (const child of children) element.append(child);
    return element;
  };

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Attributes} attributes
   * @param {(Node | string)[]} children
   */
  const html = (tag, attributes = {}, children = []) => fill(document.createElement(tag), attributes, children);

  /** @type {(tag: string, attributes: Attributes, children?: (Node | string)[]) => SVGElement} */
  const svg = (tag, attributes, children = []) =>
    fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

  /** @param {number} cell */
  const centreOf = (cell) => [70 + 100 * (cell % 5), 70 + 100 * Math.floor(cell / 5)];

  /**
   * An arrow, or a ring for a placement.
   * @param {Move} move
   * @param {string} kind
   */
  const drawMove = ({ from, to }, kind) => {
    const [x, y] = centreOf(to);
    if (from === undefined) return svg('circle', { class: kind, cx: x, cy: y, r: 36 });
    const [dx, dy] = centreOf(from).map((start, axis) => [x, y][axis] - start);
    return svg('path', {
      class: kind,
      d: `M-42-16L-22 0L-42 16M-22 0H${22 - Math.hypot(dx, dy)}`,
      transform: `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`,
    });
  };

  /** @param {Step} step */
  const drawBoard = ({ board, move, mistake }) => {
    const cells = [...board].map((letter, cell) => {
      const element = html('div');
      element.classList.toggle('goat', letter === 'G');
      element.classList.toggle('tiger', letter === 'T');
      element.classList.toggle('moved', cell === move?.from || cell === move?.to);
      element.classList.toggle('captured', cell === move?.over);
      return element;
    });
    const arrows = move && mistake ? [drawMove(move, 'played'), drawMove(mistake.better, 'better')] : [];
    return [...cells, svg('svg', { viewBox: '0 0 540 540' }, arrows)];
  };

  const GRAPH = { width: 400, height: 110, margin: 8 };

  /** @type {(index: number, steps: Step[]) => number} */
  const xOf = (index, steps) => GRAPH.margin + ((GRAPH.width - 2 * GRAPH.margin) * index) / Math.max(steps.length - 1, 1);

  /** @param {Step[]} steps */
  const drawGraph = (steps) => {
    const { width, height } = GRAPH;
    const points = steps.map((step, index) => [xOf(index, steps), height / 2 - 0.33 * step.lean]);
    /** @param {boolean} proven */
    const line = (proven) =>
      svg('path', {
        class: proven ? 'proven' : 'estimated',
        d: points.map((point, index) => (index > 0 && steps[index].proven === proven ? 'L' : 'M') + point).join(''),
      });
    return [
      svg('rect', { class: 'goats', width, height: height / 3 }),
      svg('rect', { class: 'tigers', width, height: height / 3, y: (2 * height) / 3 }),
      svg('text', { x: 6, y: 13 }, ['goats win']),
      svg('text', { x: 6, y: height - 5 }, ['tigers win']),
      line(true),
      line(false),
      ...points.flatMap(([cx, cy], index) => (steps[index].mistake ? [svg('circle', { cx, cy, r: 4 })] : [])),
    ];
  };

  /** @type {(step: Step, ending: string) => HTMLElement[]} */
  const describe = (step, ending) => [
    html('p', {}, [html('b', { class: step.mistake ? 'mistake' : '' }, [step.name]), ` ${step.value}`]),
    ...[...(step.mistake?.why ?? []), ending].filter(Boolean).map((sentence) => html('p', {}, [sentence])),
    html('p', { class: 'key' }, [step.comment ?? '']),
  ];

  class GameViewer extends HTMLElement {
    static observedAttributes = ['game'];

    /** @type {Game} */
    #game = { first: 0, ending: '', steps: [] };
    #index = 0;
    #board = html('div', { class: 'board', role: 'img' });
    #counts = html('p', { class: 'key' });
    #graph = svg('svg', { class: 'graph', viewBox: `0 0 ${GRAPH.width} ${GRAPH.height}`, role: 'img', 'aria-label': 'The value after each move' });
    #cursor = svg('line', { y2: GRAPH.height });
    #slider = html('input', { type: 'range', 'aria-label': 'Move' });
    #words = html('div', { class: 'words', 'aria-live': 'polite' });
    #moves = html('div', { class: 'moves' });

    get #last() {
      return this.#game.steps.length - 1;
    }

    get #fillsPage() {
      return this.hasAttribute('fills-page');
    }

    connectedCallback() {
      if (this.childElementCount > 0) return; // It was only moved.
      /** @type {[label: string, sign: string, key: string, target: () => number][]} */
      const actions = [
        ['Start', '|‹', 'Home', () => 0],
        ['Back', '‹', 'ArrowLeft', () => this.#index - 1],
        ['Forward', '›', 'ArrowRight', () => this.#index + 1],
        ['End', '›|', 'End', () => this.#last],
      ];
      const buttons = actions.map(([label, sign, , target]) => {
        const button = html('button', { 'aria-label': label }, [sign]);
        button.onclick = () => this.#go(target());
        return button;
      });
      (this.#fillsPage ? document.body : this).onkeydown = (event) => {
        const action = actions.find(([, , key]) => key === event.key);
        if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.#go(action[3]());
      };
      this.#slider.oninput = () => this.#go(this.#slider.valueAsNumber);
      this.#graph.onclick = (event) => {
        const { left, width } = this.#graph.getBoundingClientRect();
        const x = (GRAPH.width * (event.clientX - left)) / width;
        this.#go(Math.round((this.#last * (x - GRAPH.margin)) / (GRAPH.width - 2 * GRAPH.margin)));
      };
      this.tabIndex = 0;
      this.append(
        html('div', {}, [this.#board, html('div', { class: 'buttons' }, buttons), this.#counts]),
        html('div', {}, [this.#words, this.#graph, this.#slider, this.#moves]),
      );
      if (!this.#fillsPage) return;
      const showAddress = () => this.#show(/^#\d+$/.test(location.hash) ? Number(location.hash.slice(1)) : this.#game.first);
      addEventListener('hashchange', showAddress);
      showAddress();
    }

    // A game in play grows. The viewer follows it, unless the reader has stepped back.
    attributeChangedCallback() {
      const isFollowing = this.#index >= this.#last;
      this.#game = JSON.parse(this.getAttribute('game') ?? '');
      const { steps, first } = this.#game;
      this.#slider.max = String(this.#last);
      this.#graph.replaceChildren(...drawGraph(steps), this.#cursor);
      this.#moves.replaceChildren();
      steps.forEach((step, index) => {
        const button = html('button', { class: step.mistake ? 'mistake' : '', tabindex: -1 }, [step.name]);
        button.onclick = () => this.#go(index);
        this.#moves.append(button);
      });
      this.#show(isFollowing ? first : this.#index);
    }

    /** @param {number} index */
    #go(index) {
      this.#show(index);
      if (this.#fillsPage) history.replaceState(null, '', `#${this.#index}`);
    }

    /** @param {number} wanted */
    #show(wanted) {
      const { steps, ending } = this.#game;
      const index = (this.#index = Math.max(0, Math.min(wanted, this.#last)));
      const step = steps[index];
      this.#board.replaceChildren(...drawBoard(step));
      this.#board.setAttribute('aria-label', `From a5 to e1: ${step.board.match(/.{5}/g)?.join(' ')}`);
      this.#counts.textContent = `Goats in hand: ${step.inHand} · captured: ${step.captured}`;
      this.#words.replaceChildren(...describe(step, index === this.#last ? ending : ''));
      this.#slider.value = String(index);
      fill(this.#cursor, { x1: xOf(index, steps), x2: xOf(index, steps) }, []);
      this.#moves.querySelector('[aria-current]')?.removeAttribute('aria-current');
      const current = /** @type {HTMLElement} */ (this.#moves.children[index]);
      current.setAttribute('aria-current', 'step');
      // This waits for the layout. scrollIntoView would move the whole page.
      requestAnimationFrame(() => this.#moves.scrollTo(0, current.offsetTop - this.#moves.clientHeight / 2));
    }
  }

  customElements.define('game-viewer', GameViewer);
}
