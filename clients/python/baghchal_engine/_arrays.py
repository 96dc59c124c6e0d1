"""Observations, masks and actions as NumPy arrays, and the symmetries on them."""

import math
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._messages import bad_input
from ._move import ACTION_IMAGES, MOVES, checked_symmetry

ACTION_COUNT = len(MOVES)

OBSERVATION_SHAPE = (6, 5, 5)
"""Plane, rank and file. The planes: tigers, goats, empty, tigers to move, in hand, captured."""

TIGERS_TO_MOVE_PLANE = 3
IN_HAND_PLANE = 4

# With these, a native step only shows the positions.
NO_ACTIONS = np.empty(0, np.int64)

_POINT_COUNT = 25
_LARGE_BATCH = 128
_OBSERVATION_BYTES = math.prod(OBSERVATION_SHAPE)
_IMAGES = np.array(ACTION_IMAGES, np.int64)
_PREIMAGES = np.argsort(_IMAGES)


def as_observations(observations: ArrayLike) -> NDArray[np.int8]:
    """Converts a batch of any numeric type to the contiguous int8 that the native module takes."""
    given = np.asarray(observations)
    if given.shape[1:] != OBSERVATION_SHAPE:
        raise bad_input("bad_shape", name="observations", shape="(N, 6, 5, 5)", text=given.shape)
    with np.errstate(invalid="ignore"):
        converted = np.ascontiguousarray(given, np.int8) if given.dtype.kind in "iuf" else None
    if converted is None or (converted is not given and not np.array_equal(converted, given)):
        raise bad_input("bad_observation_numbers")
    return converted


def _as_whole_numbers(actions: ArrayLike) -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.dtype.kind not in "iu" and given.size > 0:
        raise bad_input("bad_action_type", type=given.dtype)
    return np.asarray(given, np.int64, order="C")


def as_action_for_each(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    """The native module checks their range, which is quicker."""
    numbers = _as_whole_numbers(actions)
    if numbers.shape != (count,):
        raise bad_input("bad_shape", name="the actions", shape=(count,), text=numbers.shape)
    return numbers


def as_actions(actions: ArrayLike) -> NDArray[np.int64]:
    numbers = _as_whole_numbers(actions)
    wrong = numbers[(numbers < 0) | (numbers >= ACTION_COUNT)]
    if wrong.size > 0:
        raise bad_input("action_out_of_range", max=ACTION_COUNT - 1, action=wrong[0])
    return numbers


def blank_positions(count: int) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
    """Observations and masks, for the native module to fill."""
    if count < _LARGE_BATCH:
        observations = np.empty((count, *OBSERVATION_SHAPE), np.int8)
        return observations, np.empty((count, ACTION_COUNT), np.bool_)
    # Large arrays share one allocation. With two, glibc may return the memory to the system after
    # every step, and getting it back takes as long as the step itself.
    split = count * _OBSERVATION_BYTES
    block = np.empty(split + count * ACTION_COUNT, np.int8)
    observations = np.ndarray((count, *OBSERVATION_SHAPE), np.int8, block)
    return observations, np.ndarray((count, ACTION_COUNT), np.bool_, block, split)


def transform_observations(observations: ArrayLike, symmetry: SupportsIndex) -> NDArray[Any]:
    """The image under one of SYMMETRIES of any array whose last two axes are rank and file."""
    planes = np.asarray(observations)
    if planes.shape[-2:] != OBSERVATION_SHAPE[1:]:
        raise bad_input("bad_shape", name="observations", shape="(..., 5, 5)", text=planes.shape)
    # The first actions are the placements, so they are numbered as the points are.
    points = _PREIMAGES[checked_symmetry(symmetry), :_POINT_COUNT]
    return planes.reshape(-1, _POINT_COUNT).take(points, axis=-1).reshape(planes.shape)


def transform_masks(masks: ArrayLike, symmetry: SupportsIndex) -> NDArray[Any]:
    """The image of any array whose last axis is the action: masks, move values or a policy."""
    rows = np.asarray(masks)
    if rows.shape[-1:] != (ACTION_COUNT,):
        raise bad_input("bad_shape", name="masks", shape=f"(..., {ACTION_COUNT})", text=rows.shape)
    return np.asarray(rows.take(_PREIMAGES[checked_symmetry(symmetry)], axis=-1))


def transform_actions(actions: ArrayLike, symmetry: SupportsIndex) -> NDArray[np.int64]:
    """The image of each action in an array of any shape."""
    return np.asarray(_IMAGES[checked_symmetry(symmetry), as_actions(actions)])
