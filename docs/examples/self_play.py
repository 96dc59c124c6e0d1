"""Learns Bagh-Chal from nothing by self-play with a batched tree search, as AlphaZero does.

It needs NumPy and Matplotlib. The tables only measure it, and are solved first if need be.
After each round it writes learning.svg, network.npz and games.pgn in the current folder.
"""

import argparse
from collections import deque
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import baghchal_engine as bc

Array = NDArray[Any]

RULES = bc.Rules(move_limit=40)
SIMULATIONS, EXPLORATION, TRACE_DECAY = 32, 1.0, 0.8
SCALE = np.repeat(np.array([1, 1, 1, 0.3, 0.02, 0.1], np.float32), 25)
rng = np.random.default_rng(1)


class Network:
    """Two hidden layers. The outputs are a logit for each action, and then the value."""

    def __init__(self, width: int = 256) -> None:
        shapes = [(150, width), (width, width), (width, bc.ACTION_COUNT + 1)]
        self.weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def __call__(self, observations: Array, masks: Array) -> tuple[Array, Array]:
        """Each action's probability, and the value for the side to move."""
        self.layers = [observations.reshape(-1, 150) * SCALE]
        for weights in self.weights[:-1]:
            self.layers.append(np.maximum(self.layers[-1] @ weights, 0))
        outputs = self.layers[-1] @ self.weights[-1]
        logits = np.where(masks, outputs[:, :-1], np.float32(-60))
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True), np.tanh(outputs[:, -1])

    def policy(self, observations: Array, masks: Array) -> Array:
        return self(observations, masks)[0]

    def learn(self, observations: Array, masks: Array, visits: Array, returns: Array) -> None:
        """One step of Adam, on the cross-entropy of both outputs."""
        priors, values = self(observations, masks)
        error = np.column_stack([(priors - visits) * masks, values - returns]).astype(np.float32)
        layers = zip(self.layers, self.weights, self.moments, strict=True)
        for layer, weights, (mean, square) in reversed(list(layers)):
            gradient = layer.T @ error
            error = error @ weights.T * (layer > 0)
            mean += 0.1 * (gradient - mean + 1e-9)  # The offset avoids slow subnormal numbers.
            square += 0.01 * (gradient**2 - square + 1e-9)
            weights -= 0.0005 * mean / np.sqrt(square)


def search(network: Network, roots: Array) -> tuple[Array, Array]:
    """Grows a tree for each state. Returns each action's share of the visits, and the value."""
    env, trees = bc.StatelessEnv(RULES), np.arange(len(roots))
    shape = (len(roots), SIMULATIONS + 1, bc.ACTION_COUNT)  # Tree, node and action.
    priors, visits, totals = np.zeros((3, *shape), np.float32)
    children = np.zeros(shape, np.int16)  # 0 until the child exists.
    states, values = np.zeros(shape[:2], np.uint64), np.zeros(shape[:2], np.float32)

    def expand(node: int, step: bc.StateStep) -> None:
        prior, value = network(step.observations, step.masks)
        states[:, node], priors[:, node] = step.states, np.where(step.masks, prior, -np.inf)
        values[:, node] = np.where(step.terminated, -step.rewards, value)

    expand(0, env.observe(roots))
    noise = rng.gamma(0.5, size=priors[:, 0].shape) * (priors[:, 0] >= 0)
    priors[:, 0] = 0.75 * priors[:, 0] + 0.25 * noise / noise.sum(axis=1, keepdims=True)
    for new in range(1, SIMULATIONS + 1):
        path, rows = [], trees
        nodes, actions = np.zeros((2, len(roots)), np.int64)
        while len(rows):  # The trees that have not yet reached a leaf go one node further.
            at = rows, nodes[rows]
            count = visits[at]
            bonus = EXPLORATION * np.sqrt(1 + count.sum(axis=1, keepdims=True)) * priors[at]
            actions[rows] = ((totals[at] + values[at][:, None] + bonus) / (1 + count)).argmax(1)
            path.append((*at, actions[rows]))
            child = children[path[-1]]
            rows = rows[child > 0]
            nodes[rows] = child[child > 0]
        step = env.step(states[trees, nodes], actions)
        expand(new, step)
        # A finished game gets no node, so each visit plays its last move again for the reward.
        children[trees, nodes, actions] = np.where(step.terminated, 0, new)
        value = values[:, new].copy()
        for edge in reversed(path):
            value[edge[0]] *= -1
            visits[edge] += 1
            totals[edge] += value[edge[0]]
    return visits[:, 0] / SIMULATIONS, totals[:, 0].sum(axis=1) / SIMULATIONS


def self_play(network: Network, games: bc.BatchEnv, step: bc.Step) -> tuple[bc.Step, list[Array]]:
    """Plays 64 plies of each game. Returns the last step, and the arrays to learn from."""
    plies, records = [], []
    for _ in range(64):
        visits, value = search(network, games.states())
        with np.errstate(divide="ignore"):
            actions = (2 * np.log(visits) + rng.gumbel(size=visits.shape)).argmax(axis=1)
        before, step = step, games.step(actions)
        plies.append((before.observations, before.masks, visits, value, step))
        records += games.finished()
    bc.write_games("games.pgn", records)
    rows, later = [], search(network, games.states())[1]
    for observations, masks, visits, value, after in reversed(plies):
        outcome = np.where(after.terminated, after.rewards, -later)
        later = TRACE_DECAY * outcome + (1 - TRACE_DECAY) * value
        rows.append((observations, masks, visits, later))
    return step, [np.concatenate(column) for column in zip(*rows, strict=True)]


def plot(history: list[tuple[float, float, float]]) -> None:
    mistakes, ratings, margins = np.transpose(history)
    figure = Figure((8, 3), layout="constrained")
    left, right = figure.add_subplot(121), figure.add_subplot(122)
    left.plot(100 * mistakes)
    left.set(xlabel="Round", ylabel="Mistakes in critical positions, %", ylim=(0, None))
    right.errorbar(range(len(ratings)), ratings, margins, ecolor="lightgrey")
    right.set(xlabel="Round", ylabel="Rating without search")
    figure.savefig("learning.svg")


def main(rounds: int, size: int) -> None:
    tables, network, games = bc.solve(), Network(), bc.BatchEnv(size, RULES)
    step, history, recent = games.reset(), [], deque[list[Array]](maxlen=4)
    for number in range(rounds + 1):
        if number > 0:
            step, fresh = self_play(network, games, step)
            recent.append(fresh)
            data = [np.concatenate(column) for column in zip(*recent, strict=True)]
            for symmetry in rng.choice(bc.SYMMETRIES, 2 * size):
                batch = rng.integers(len(data[0]), size=256)
                observations, masks, visits, returns = (array[batch] for array in data)
                masks, visits = bc.transform_masks([masks, visits], symmetry)
                observations = bc.transform_observations(observations, symmetry)
                network.learn(observations, masks, visits, returns)
        score, rating = tables.score(network.policy), bc.rate(network.policy, tables=None)
        history.append((score.rate, rating.value, rating.margin))
        print(f"Round {number}: {score.rate:.1%} mistakes, rated {rating.value:.0f}", flush=True)
        plot(history)
        np.savez("network.npz", *network.weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=256, help="how many are played at once")
    arguments = parser.parse_args()
    main(arguments.rounds, arguments.games)
