"""The promises of docs/install.md, against what each release had and stored."""

import inspect
import pickle
import pkgutil

import numpy as np
import pytest
from support import DATA, rows

import baghchal_engine as bc


def parameters(function):
    """Those that may be given by position, then "*" and the rest. An optional one ends in "="."""
    words = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(parameter.name + ("" if parameter.default is parameter.empty else "="))
    return words


@pytest.mark.parametrize(
    ("name", "recorded"), rows("release-2/python/names.tsv") + rows("release-3/python/names.tsv")
)
def test_a_public_name_can_be_used_as_before(name, recorded):
    if ".zoo." in name:
        pytest.importorskip("pettingzoo")
    owner, _, last = name.rpartition(".")
    if recorded == "field":
        assert any(last in inspect.get_annotations(it) for it in pkgutil.resolve_name(owner).mro())
    elif recorded == "value":
        assert hasattr(pkgutil.resolve_name(owner), last)
    else:
        now, before = parameters(pkgutil.resolve_name(name)), recorded.strip("()").split()
        by_position = before[: before.index("*")] if "*" in before else before
        assert now[: len(by_position)] == by_position
        assert set(before) <= {*now, "*"}
        assert all(word.endswith("=") for word in set(now) - {*before, "*"})


def test_moves_and_positions_are_the_same_numbers():
    assert [[move] for move in bc.MOVES] == rows("release-2/python/moves.tsv")
    for fen, numbers in rows("release-2/python/observations.tsv"):
        assert np.array_equal(bc.Board(fen).observation().ravel(), np.int8(numbers.split()))


def test_pickles_open_whole():
    stored = pickle.loads((DATA / "release-2/python/objects.pickle").read_bytes())
    assert stored["move"] is bc.Move("a1c3")
    assert stored["board"].rules == stored["rules"] == bc.Rules("loss", "forbidden", 60)
    assert stored["board"].move_stack == ["b2", "a1c3"]
    assert (stored["record"].tags["White"], stored["record"].comments) == ("सीता", {2: ["ouch"]})
    assert "1. b2!? (1. c5) 1... a1c3 {ouch} 0-1" in " ".join(stored["record"].text().split())


def test_what_release_3_stored_opens_whole():
    folder = DATA / "release-3/python"
    record = pickle.loads((folder / "record.pickle").read_bytes())
    assert (record.moves, record.marks) == (["b2", "a1c3"], {1: ["?!"], 2: ["$14"]})
    assert record.variations[1][0].comments == {1: ["safer"]}

    samples = bc.Samples.load(folder / "samples.npz")
    assert [[one.board().fen(), str(one.values[0])] for one in samples] == rows(
        "release-3/python/samples.tsv"
    )
    for one in samples:
        assert np.array_equal(one.masks[0], one.board().mask())
        assert np.array_equal(one.masks, one.move_values != bc.ILLEGAL)
        assert one.move_values.max() == one.values[0]
    assert [[ending] for ending in bc.ENDINGS[1:7]] == rows("release-3/python/endings.tsv")
