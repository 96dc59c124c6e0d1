// Which card comes next. Every query reads an index, so that none grows slow with the number of cards.
import { countOf, readFirst } from '../library/database.js';

/** @import { Card } from '../library/schema.js' */

/** @type {Card['source'][]} */
const sources = ['game', 'puzzle', 'trap'];

/**
 * A card that is due again, or else a new one. The sources take turns, so that thousands of games cannot crowd out the others.
 * @param {Card['source']} [lastSource]
 */
export async function nextCard(lastSource) {
  const turn = lastSource ? sources.indexOf(lastSource) + 1 : 0;
  const firsts = await Promise.all([
    readFirst('cards', 'due', IDBKeyRange.upperBound(Date.now())),
    // An array sorts after every number.
    ...[...sources.slice(turn), ...sources.slice(0, turn)].map((source) => readFirst('cards', 'new', IDBKeyRange.bound([source], [source, []]))),
  ]);
  return firsts.find(Boolean);
}

export async function countCards() {
  const now = Date.now();
  const [fresh, due, later, known, soonest] = await Promise.all([
    countOf('cards', 'new'),
    countOf('cards', 'due', IDBKeyRange.upperBound(now)),
    countOf('cards', 'due', IDBKeyRange.lowerBound(now, true)),
    countOf('cards', 'known'),
    readFirst('cards', 'due', IDBKeyRange.lowerBound(now, true)),
  ]);
  return { ready: fresh + due, later, known, soonest };
}
