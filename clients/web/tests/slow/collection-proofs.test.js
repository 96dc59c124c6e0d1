// Checks the built-in puzzles against the whole tables. It asks `baghchal analyse`, which their generator does not use.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { before, test } from 'node:test';
import { nativeEngine } from '../engines.js';
import { solved } from '../sites.js';
import { puzzlesIn } from '../support.js';

const puzzles = puzzlesIn('collection');
const reversed = { win: 'loss', draw: 'draw', loss: 'win' };

before(() => execFileSync(nativeEngine, ['solve', '--tables', solved], { stdio: 'pipe' }));

/** Gives each case the `answer` for the position after its `moves`. */
function analysed(cases, ...flags) {
  const input = cases.map(({ puzzle, moves }) => `${puzzle.fen} moves ${moves.join(' ')}\n`).join('');
  const command = ['analyse', '--file', '-', '--json', '--tables', solved, '--traps', 'false', '--hash', '1', ...flags];
  const output = execFileSync(nativeEngine, command, { input, encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' }).trim().split('\n');
  assert.equal(output.length, cases.length);
  return cases.map((each, index) => ({ ...each, answer: JSON.parse(output[index]), where: `puzzle ${each.puzzle.id} after ${each.moves}` }));
}

/** The position before each move of each line. */
const steps = puzzles.flatMap((puzzle) => puzzle.line.map((move, ply) => ({ puzzle, ply, move, moves: puzzle.line.slice(0, ply) })));

test('in a hold only the line holds, and the replies keep the draw', () => {
  const holds = steps.filter(({ puzzle }) => puzzle.kind === 'hold');
  for (const { ply, move, answer, where } of analysed(holds, '--value-only', '--multipv', 'all')) {
    assert.equal(answer.proven, 'draw', where);
    const holding = answer.lines.filter(({ proven }) => proven !== 'loss').map((line) => line.move);
    assert.ok(holding.includes(move), where);
    if (ply % 2 === 0) assert.equal(holding.length, 1, where);
  }
});

// While goats are being placed the tables have no distances, so a search past the end of the longest line finds them.
test('in a win each move is the only quickest, against a longest defence, and no other first move wins', () => {
  const wins = steps.filter(({ puzzle, ply }) => puzzle.kind === 'win' && ply % 2 === 0);
  for (const { puzzle, ply, move, answer, where } of analysed(wins, '--depth', '14', '--multipv', '2')) {
    const moves = (puzzle.line.length - ply + 1) / 2;
    assert.deepEqual([answer.proven, answer.score.mate], ['win', moves], where);
    if (moves > 1) assert.deepEqual(answer.lines.filter(({ score }) => score.mate === moves).map((line) => line.move), [move], where);
    if (ply === 0) assert.notEqual(answer.lines[1].proven, 'win', where);
  }
});

test('each puzzle that an old link names has one quickest solution', () => {
  const cases = puzzlesIn('linked').map((puzzle) => ({ puzzle, moves: [] }));
  for (const { puzzle: { line }, answer, where } of analysed(cases, '--depth', '14', '--multipv', '2')) {
    assert.deepEqual(answer.lines.filter(({ score }) => score.mate === (line.length + 1) / 2).map(({ move }) => move), [line[0]], where);
    assert.equal(answer.lines[0].move, line[0], where);
  }
});

test("each refutation has the tables' outcome, and no move of the opponent's gives anything away", () => {
  const turns = analysed(steps.filter(({ ply }) => ply % 2 === 0), '--value-only', '--multipv', 'all');
  const answers = turns.flatMap(({ puzzle, ply, moves, answer, where }) => answer.lines.flatMap(({ move, proven }) => {
    const { outcome, line } = puzzle.refutationOf(ply, move) ?? { outcome: proven, line: [] };
    assert.equal(outcome, proven, `${where}: ${move}`);
    return [...line.keys()].filter((index) => index % 2 === 1)
      .flatMap((index) => [index, index + 1].map((length) => ({ puzzle, moves: [...moves, ...line.slice(0, length)] })));
  }));
  const values = analysed(answers, '--value-only');
  for (let index = 0; index < values.length; index += 2) {
    const [earlier, later] = values.slice(index, index + 2);
    assert.ok(earlier.answer.proven, earlier.where);
    assert.equal(later.answer.proven, reversed[earlier.answer.proven], later.where);
  }
});
