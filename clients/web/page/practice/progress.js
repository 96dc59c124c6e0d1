// The user's mistakes for each 100 moves, by side and phase, as their games have gone by.
import { html } from 'lit-html';
import { readLatest } from '../library/database.js';
import { fromLibrary } from '../library/library.js';
import { numeral, say } from '../text/text.js';
import { dateOf } from '../text/time.js';
import { usersSide } from './assessment.js';

/** @import { PlayedGame, Tally } from '../library/schema.js' */
/** @typedef {'placing' | 'sliding'} Phase */

const maxBars = 5;
// Older games say little about today's play, and reading them all would be slow.
const maxGames = 500;

/** @type {(games: PlayedGame[], phase: Phase) => Tally} */
function totalOf(games, phase) {
  /** @param {keyof Tally} field */
  const sum = (field) => games.reduce((total, { assessment }) => total + (assessment?.[phase][field] ?? 0), 0);
  return { moves: sum('moves'), mistakes: sum('mistakes'), estimated: sum('estimated') };
}

/** @param {Tally} tally */
const rateOf = ({ moves, mistakes }) => Math.round((1000 * mistakes) / moves) / 10;

/**
 * Splits the games into runs with about as many moves each, so that one short game does not make a bar of its own.
 * @param {PlayedGame[]} games The oldest first.
 * @param {Phase} phase
 */
function ratesOf(games, phase) {
  const movesPerBar = totalOf(games, phase).moves / maxBars;
  /** @type {PlayedGame[][]} */
  const runs = Array.from({ length: maxBars }, () => []);
  let movesBefore = 0;
  for (const game of games) {
    const { moves } = totalOf([game], phase);
    runs[Math.floor((movesBefore + moves / 2) / movesPerBar)].push(game);
    movesBefore += moves;
  }
  return runs.filter((run) => run.length > 0).map((run) => rateOf(totalOf(run, phase)));
}

async function readProgress() {
  const games = (await readLatest('games', 'assessed', { count: maxGames })).reverse();
  const charts = /** @type {const} */ (['goats', 'tigers']).flatMap((side) => /** @type {const} */ (['placing', 'sliding']).map((phase) => {
    const own = games.filter((game) => usersSide(game) === side && game.assessment?.[phase].moves);
    return { side, phase, total: totalOf(own, phase), rates: ratesOf(own, phase), dates: own.map(({ began }) => dateOf(began)) };
  }));
  return { charts, games: games.length, helped: games.filter(({ isHelped }) => isHelped).length };
}

/**
 * @param {Awaited<ReturnType<typeof readProgress>>['charts'][number]} chart
 * @param {number} highest All the charts have one scale.
 */
const drawChart = ({ side, phase, total, rates, dates }, highest) => html`
  <section id="${side}-${phase}" class="chart">
    <h4>${say(`progress.${side} ${phase}`)}</h4>
    <p>${total.moves === 0 ? say('progress.no moves') : say('progress.rate', { ...total, rate: rateOf(total) })}</p>
    ${rates.length < 2 ? '' : html`
      <ol>${rates.map((rate) => html`<li><b>${numeral(rate)}</b><span .style=${`height: ${(3 * rate) / highest}rem`}></span></li>`)}</ol>
      <p class="key"><time>${numeral(dates[0])}</time> <time>${numeral(dates[dates.length - 1])}</time></p>`}
  </section>`;

export function progressPanel() {
  const progress = fromLibrary('games', 'progress', readProgress);
  if (!progress) return '';
  const { charts, games, helped } = progress;
  const highest = Math.max(1, ...charts.flatMap(({ rates }) => rates));
  const estimated = charts.reduce((sum, { total }) => sum + total.estimated, 0);
  return html`
    <h3>${say('progress.title')}</h3>
    ${games === 0 ? html`<p>${say('progress.no games')}</p>` : html`
      ${charts.map((chart) => drawChart(chart, highest))}
      <p id="counting" class="key">
        ${say('progress.key', { games })} ${say('progress.helped', { helped })} ${estimated > 0 ? say('progress.estimated', { estimated }) : ''}
      </p>`}`;
}
