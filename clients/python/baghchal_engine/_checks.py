"""Checks of arguments that several modules share."""

import contextlib
import operator
import os
import secrets
from typing import SupportsIndex, TypeVar

import numpy as np

from ._messages import bad_input

T = TypeVar("T")

# Far more than any memory holds, and small enough for the native module's integers.
MAX_COUNT = 2**31 - 1

# The largest value of BCI's Seed option, and of the runner's --seed.
MAX_SEED = 2**31 - 1


def whole_number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    with contextlib.suppress(TypeError):
        if least <= (number := operator.index(value)) <= most:
            return number
    raise bad_input("bad_number", name=name, min=least, max=most, text=value)


def wrong_type(name: str, value: object, wanted: str) -> ValueError:
    return bad_input("bad_type", name=name, type=wanted, text=f"{value!r:.80}")


def instance(name: str, value: T, kind: type[object]) -> T:
    if not isinstance(value, kind):
        raise wrong_type(name, value, kind.__name__)
    return value


def one_of(name: str, value: T, choices: tuple[object, ...]) -> T:
    if value not in choices:
        raise bad_input("bad_choice", name=name, choices=" or ".join(map(str, choices)), text=value)
    return value


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike) and value != "" and "\0" not in str(value)


def unicode(name: str, value: str) -> str:
    instance(name, value, str).encode()  # A lone surrogate raises UnicodeError, a ValueError.
    return value


def seed_or_fresh(seed: SupportsIndex | None) -> int:
    return secrets.randbits(64) if seed is None else whole_number("the seed", seed, 0, 2**64 - 1)


def next_seed(seed: SupportsIndex | np.random.Generator | None) -> int:
    if isinstance(seed, np.random.Generator):
        return int(seed.bit_generator.random_raw())
    return seed_or_fresh(seed)
