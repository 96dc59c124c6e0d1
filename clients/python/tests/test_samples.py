"""Picking, joining, saving and loading samples, and reading them from a suite."""

import errno
import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import DATA, GOATS_BLOCKED, rows

from baghchal_engine import Board, Rules, Samples

pytestmark = pytest.mark.filterwarnings("ignore:passed over")
posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs links, modes or named pipes")

FIELDS = ["observations", "masks", "values", "move_values"]


def assert_same(a, b):
    for name in FIELDS:
        np.testing.assert_array_equal(getattr(a, name), getattr(b, name), strict=True)


def write_suite(lines):
    Path("suite.tsv").write_text("".join("\t".join(cells) + "\n" for cells in lines))
    return "suite.tsv"


@pytest.fixture
def samples():
    return Samples.from_suite(write_suite(rows("critical.tsv")[:5]), None)


def test_a_whole_number_picks_a_sample_of_one(samples):
    for index in 3, -2, np.int64(3), np.uint8(3):
        assert_same(samples[index], samples[3:4])
    assert repr(samples[0]) == "<Samples of 1 position>"
    assert samples[0].board(Rules("loss")) == Board(rows("critical.tsv")[0][0], Rules("loss"))


def test_a_loop_gives_each_sample_and_ends(samples):
    fens = [fen for fen, _, _ in rows("critical.tsv")[:5]]
    assert [one.board().fen() for one in samples] == fens
    assert [one.board().fen() for one in reversed(samples)] == fens[::-1]
    assert list(samples[:0]) == []


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda it: it[5], IndexError, "there is no sample 5 among 5"),
        (lambda it: it[-6], IndexError, "there is no sample -6 among 5"),
        (lambda it: it[True], ValueError, "pick samples by a whole number"),
        (lambda it: it.board(), ValueError, "exactly one sample, not 5"),
        (lambda it: it + 1, TypeError, "unsupported operand"),
        (lambda it: Samples.join([it, 1]), ValueError, "each part must be of type Samples, not 1"),
        (lambda it: Samples.join(None), ValueError, "must be of type Iterable"),
    ],
)
def test_a_wrong_use_names_its_cause(samples, call, kind, cause):
    with pytest.raises(kind, match=cause):
        call(samples)


def test_samples_are_joined_in_order(samples):
    assert_same(samples[:2] + samples[2:], samples)
    assert_same(samples + samples[0], samples[[0, 1, 2, 3, 4, 0]])
    assert_same(Samples.join(one for one in samples), samples)
    assert_same(Samples.join([]), samples[:0])


@pytest.mark.parametrize("picked", [slice(None), slice(None, None, -2), slice(0)])
def test_saved_samples_come_back_from_exactly_that_path(samples, picked):
    Path("data").mkdir()
    samples[0].save("data/set")
    samples[picked].save(Path("data/set"))
    assert os.listdir("data") == ["set"]
    assert_same(Samples.load("data/set"), samples[picked])


def test_plain_numpy_opens_the_file_and_it_is_compressed(samples):
    many = Samples.join([samples] * 100)
    many.save("set.npz")
    with np.load("set.npz", allow_pickle=False) as file:
        assert (sorted(file), file["format_version"]) == (sorted([*FIELDS, "format_version"]), 1)
        assert_same(Samples(*(file[name] for name in FIELDS)), many)
    assert Path("set.npz").stat().st_size < many.masks.nbytes / 10


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_a_save_that_fails_leaves_the_older_file(samples, monkeypatch, fault):
    def write_half(file, **_):
        file.write(b"PK")
        raise fault

    samples.save("set.npz")
    monkeypatch.setattr(np, "savez_compressed", write_half)
    with pytest.raises(type(fault)):
        samples[0].save("set.npz")
    assert sorted(os.listdir()) == ["set.npz", "suite.tsv"]
    assert_same(Samples.load("set.npz"), samples)


@posix_only
def test_saving_keeps_a_link_and_the_mode_of_its_file(samples):
    Path("set.npz").touch(0o600)
    Path("link").symlink_to("set.npz")
    samples.save("link")
    assert_same(Samples.load("set.npz"), samples)
    assert Path("set.npz").stat().st_mode & 0o777 == 0o600


@posix_only
def test_saving_writes_into_a_named_pipe(samples):
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as pipe:
        samples[0].save("pipe")
        Path("set.npz").write_bytes(pipe.read())
    assert_same(Samples.load("set.npz"), samples[0])


def test_a_missing_file_or_folder_is_named(samples):
    for call in samples.save, Samples.load, Samples.from_suite:
        with pytest.raises(FileNotFoundError, match=r"nowhere.+set'"):
            call("nowhere/set")


def test_samples_that_could_not_be_loaded_are_not_saved(samples):
    wrong = Samples(samples.observations, samples.masks, samples.values / 2, samples.move_values)
    with pytest.raises(ValueError, match=r"values must be an array of int8 .* not float64"):
        wrong.save("set.npz")
    assert not Path("set.npz").exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format_version": None}, "not a file of samples: it has no array named format_version"),
        ({"masks": None}, "it has no array named masks"),
        ({"format_version": 2, "masks": None}, "in format 2, but this release reads only format 1"),
        ({"masks": np.ones((4, 217), bool)}, r"shape \(5, 217\), not bool with \(4, 217\)"),
        ({"values": np.array([{}] * 5)}, "not a .npz file of samples: Object arrays"),
    ],
)
def test_a_foreign_npz_is_refused(samples, changes, cause):
    arrays = {"format_version": 1, **vars(samples), **changes}
    np.savez("set.npz", **{name: array for name, array in arrays.items() if array is not None})
    with pytest.raises(ValueError, match=rf"^set\.npz.*{cause}"):
        Samples.load("set.npz")


def test_a_damaged_file_is_refused_unless_its_samples_are_whole(samples):
    samples.save("set.npz")
    whole = Path("set.npz").read_bytes()
    for content in b"", b"fen\tvalue\n", whole[: len(whole) // 2], whole[:-1]:
        Path("set.npz").write_bytes(content)
        with pytest.raises(ValueError, match=r"set\.npz is damaged, or is not a \.npz file"):
            Samples.load("set.npz")
    codes = set()
    for at, byte in enumerate(whole):
        Path("set.npz").write_bytes(whole[:at] + bytes([byte ^ (1 << at % 8)]) + whole[at + 1 :])
        try:
            assert_same(Samples.load("set.npz"), samples)
        except ValueError as error:
            codes.add(error.code)
    assert codes == {"damaged_samples_file", "foreign_samples_file"}


@pytest.mark.parametrize("name", ["critical.tsv", "hard.tsv"])
def test_a_suite_gives_its_distinct_positions_with_the_values_of_the_tables(tables, name):
    samples = Samples.from_suite(DATA / name)
    keys = dict.fromkeys(Board(fen).key() for fen, _, _ in rows(name))
    assert [one.board().key() for one in samples] == list(keys)
    assert_same(samples[::25], tables.label(samples.observations[::25]))


def test_plain_positions_are_valued_and_counted_as_by_the_match_runner(tables, samples):
    boards = [one.board() for one in samples]
    passed_over = [boards[0], boards[1].transform(5), Board(GOATS_BLOCKED)]
    suite = write_suite([board.fen()] for board in boards + passed_over)
    assert_same(Samples.from_suite(suite, tables), samples)
    command = ["baghchal-match", "suite", suite, "--engine", "baghchal", "--depth", "1", "--json"]
    printed = subprocess.check_output([*command, "--tables", tables.folder])
    assert json.loads(printed)["positions"] == len(samples)


def test_plain_positions_need_tables_that_have_them(late_tables, monkeypatch):
    suite = write_suite([[Board().fen()]])
    with pytest.raises(FileNotFoundError, match=r"call baghchal_engine\.solve\(\)"):
        Samples.from_suite(suite)
    with pytest.raises(ValueError, match=r"suite\.tsv:1: .* needs tables"):
        Samples.from_suite(suite, None)
    monkeypatch.setenv("BAGHCHAL_TABLES", str(late_tables))
    with pytest.raises(ValueError, match=r"suite\.tsv:1: the tables lack this position"):
        Samples.from_suite(suite)


def test_an_illegal_move_in_a_suite_stays_illegal(samples):
    fen, value, moves = rows("critical.tsv")[0]
    assert_same(Samples.from_suite(write_suite([[fen, value, f"{moves} a5=D a1e5=G"]])), samples[0])


def test_a_bad_row_of_a_suite_is_named():
    good, (fen, value, moves) = rows("critical.tsv")[:2]
    with pytest.raises(ValueError, match=r"suite\.tsv:2: the move a5b5 has no value") as raised:
        Samples.from_suite(write_suite([good, [fen, value, moves.split(maxsplit=1)[1]]]))
    assert raised.value.code == "move_without_value"
