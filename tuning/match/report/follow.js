// Keeps a report's first page up to date with a running match, which rewrites live.js as a call of
// showMatch.
'use strict';

/**
 * @typedef {object} MatchState
 * @property {boolean} running
 * @property {boolean} behind Whether the standings lack many games that have ended.
 * @property {number} time When it was written, in milliseconds since 1970.
 * @property {string} standings Markup from the same writer as the page's, with the names escaped.
 * @property {{ title: string, game: Game }[]} games Those in play.
 */

{
  const PAUSE_MS = 500;
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @type {Map<string, HTMLElement>} */
  const sections = new Map(); // By title.
  let standingsShown = '';

  /** @param {MatchState['games']} games */
  const showGames = (games) => {
    for (const [title, section] of sections) {
      if (games.some((game) => game.title === title)) continue;
      section.remove();
      sections.delete(title);
    }
    for (const { title, game } of games) {
      const isNew = !sections.has(title);
      const section = sections.get(title) ?? document.createElement('section');
      if (isNew) {
        section.append(document.createElement('h2'), document.createElement('game-viewer'));
        section.children[0].textContent = title;
        sections.set(title, section);
      }
      const viewer = section.children[1];
      const data = JSON.stringify(game);
      if (viewer.getAttribute('game') !== data) viewer.setAttribute('game', data);
      if (isNew) part('#in-play').append(section);
    }
  };

  /** @param {MatchState} state */
  const showMatch = ({ running, behind, time, standings, games }) => {
    const when = new Date(time).toLocaleString();
    const state = running ? `In play. Last updated ${when}.` : `Play ended ${when}.`;
    part('#state').textContent = behind ? `${state} The latest games are not counted here yet.` : state;
    showGames(games);
    if (standings === standingsShown) return;
    const scrolls = [...document.querySelectorAll('main .table')].map((table) => table.scrollLeft);
    // eslint-disable-next-line no-restricted-properties -- See MatchState.standings.
    part('main').innerHTML = standingsShown = standings;
    document.querySelectorAll('main .table').forEach((table, index) => table.scrollTo(scrolls[index] ?? 0, 0));
  };
  Object.assign(window, { showMatch });

  // It goes on after the match has ended, since the match may be resumed.
  const poll = () => {
    const script = document.createElement('script');
    script.src = `live.js?${Date.now()}`;
    script.onload = script.onerror = () => {
      script.remove();
      setTimeout(poll, PAUSE_MS);
    };
    document.head.append(script);
  };
  poll();
}
