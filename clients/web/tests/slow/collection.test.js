// The built-in puzzles, as far as the rules alone can check them. collection-proofs.test.js checks their values.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { puzzlesIn } from '../support.js';
import { startServer } from '../web-server.js';

const puzzles = puzzlesIn('collection');
const server = await startServer();
after(() => server.stop());

async function stateAfter(puzzle, moves) {
  const state = await server.ask('state', { start: puzzle.fen, moves: moves.join(' ') });
  assert.equal(state.error, undefined, `puzzle ${puzzle.id}: ${state.error}`);
  return state;
}

const sideOf = ({ fen }) => (fen.includes(' g ') ? 'goats' : 'tigers');
const hasWon = (puzzle, { status }) => status.startsWith(`${sideOf(puzzle)} `);
const solversPlies = ({ line }) => [...line.keys()].filter((ply) => ply % 2 === 0);

/** A key that is the same for all eight symmetries of a position. */
function keyOf({ tigers, goats, turn, hand }) {
  const images = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [tigers, goats].map((points) => points.map(([file, rank]) => {
    const [x, y] = ['abcde'.indexOf(file) - 2, rank - 3];
    const mirrored = [bits & 1 ? -x : x, bits & 2 ? -y : y];
    return bits & 4 ? mirrored.reverse() : mirrored;
  }).sort()).join('|'));
  return `${images.sort()[0]} ${turn} ${hand}`;
}

test('there are at least 500 puzzles, numbered from 1, with as many of each side, kind and grade', () => {
  assert.ok(puzzles.length >= 500);
  assert.deepEqual(puzzles.map(({ id }) => id), puzzles.map((_, index) => index + 1));
  const assertShare = (share, has, name) => assert.equal(puzzles.filter(has).length, share * puzzles.length, name);
  for (const grade of ['easy', 'medium', 'hard', 'expert']) {
    for (const side of ['goats', 'tigers']) assertShare(1 / 8, (each) => each.grade === grade && sideOf(each) === side, `${grade} ${side}`);
  }
  assertShare(1 / 2, ({ kind }) => kind === 'win', 'wins');
});

test('no position is set twice, even in a later turn or as a mirror image', async () => {
  const seen = new Map();
  for (const puzzle of puzzles) {
    for (const ply of solversPlies(puzzle)) {
      const key = keyOf(await stateAfter(puzzle, puzzle.line.slice(0, ply)));
      assert.ok(!seen.has(key), `puzzles ${seen.get(key)} and ${puzzle.id}`);
      seen.set(key, puzzle.id);
    }
  }
});

test("each line is legal and ends with the solver's move, which ends the game only in a win", async () => {
  for (const puzzle of puzzles) {
    const end = await stateAfter(puzzle, puzzle.line);
    assert.ok([3, 5, 7, 9, 11].includes(puzzle.line.length), `puzzle ${puzzle.id}`);
    assert.ok(puzzle.kind === 'win' ? hasWon(puzzle, end) : end.status === 'ongoing', `puzzle ${puzzle.id}: ${end.status}`);
  }
});

test('the 500 puzzles that old links name are numbered from 1, and each line wins', async () => {
  const linked = puzzlesIn('linked');
  assert.deepEqual(linked.map(({ id }) => id), Array.from({ length: 500 }, (_, index) => index + 1));
  for (const puzzle of linked) assert.ok(hasWon(puzzle, await stateAfter(puzzle, puzzle.line)), `puzzle ${puzzle.id}`);
});

test('every other move has a legal refutation, unless it wins at once at the last turn, and none loses a goat that the solution leaves', async () => {
  for (const puzzle of puzzles) {
    for (const ply of solversPlies(puzzle)) {
      const played = puzzle.line.slice(0, ply);
      const games = [];
      const leftBySolution = (await stateAfter(puzzle, puzzle.line.slice(0, ply + 1))).legal.map(({ victim }) => victim);
      for (const { move } of (await stateAfter(puzzle, played)).legal.filter(({ move }) => move !== puzzle.line[ply])) {
        const where = `puzzle ${puzzle.id}, ply ${ply}, ${move}`;
        const refutation = puzzle.refutationOf(ply, move);
        if (!refutation) {
          assert.ok(ply === puzzle.line.length - 1 && hasWon(puzzle, await stateAfter(puzzle, [...played, move])), where);
          continue;
        }
        const { line, reason } = refutation;
        assert.ok(line.length >= 2, where);
        if (reason) assert.equal(reason.point !== null, line.length === 2 && !reason.kind.startsWith('misses'), where);
        if (reason?.point && reason.kind.endsWith('_goat')) assert.equal(leftBySolution.includes(reason.point), reason.kind === 'cannot_spare_goat', where);
        games.push(`${puzzle.fen} moves ${[...played, ...line].join(' ')}`);
      }
      if (games.length === 0) continue;
      // One import checks all of a turn's lines, which is far quicker than asking for the state after each.
      const imported = await server.ask('import', { text: games.join('\n') });
      assert.deepEqual([imported.notes, imported.games.length], [[], games.length], `puzzle ${puzzle.id}, ply ${ply}`);
    }
  }
});
