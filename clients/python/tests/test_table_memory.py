"""How much memory the tables take, and who shares it."""

import pickle
import sys

import pytest
from support import GOATS_WIN_IN_ONE, python

import baghchal_engine as bc

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads or limits memory")

MEASURING = """
import os, resource, sys
from baghchal_engine import *

def megabytes(field, file="status"):
    line = next(line for line in open(f"/proc/self/{file}") if line.startswith(field))
    return int(line.split()[1]) * 1024 // 10**6
"""


def numbers_from(script, folder):
    said, errors = python("-c", MEASURING + script, folder).communicate(timeout=600)
    assert errors == ""
    return [int(word) for word in said.split()]


@linux_only
def test_memory_is_taken_as_it_is_used_and_all_of_a_folders_tables_stay_within_1_gb(tables):
    script = """
start = megabytes("VmRSS")
Tables(sys.argv[1]).sample(10)
print(megabytes("VmHWM") - start)
opened = [Tables(sys.argv[1], rule) for rule in ("draw", "loss", "draw")]
for tables in opened:
    for seed in range(4):
        tables.sample(20_000, "uniform", seed=seed)
print(megabytes("VmHWM") - start)
del opened, tables
print(megabytes("VmRSS") - start)
"""
    at_first, at_most, at_last = numbers_from(script, tables.folder)
    assert at_first < 100
    assert 600 < at_most < 1000
    assert at_last < 100


@linux_only
def test_refused_memory_is_a_clear_error_that_leaves_nothing_broken(tables):
    script = """
def refusal(call):
    try:
        call()
    except OSError as error:
        assert error.code in ("memory_refused", "not_enough_memory"), error.code
        return str(error)

def allow(more):
    resource.setrlimit(resource.RLIMIT_AS, ((megabytes("VmSize") + more) * 10**6, hard_limit))

hard_limit = resource.getrlimit(resource.RLIMIT_AS)[1]
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # Each thread takes address space too.
tables = Tables(sys.argv[1])
tables.sample(10)
allow(100)
assert "MiB of memory" in refusal(lambda: tables.sample(20_000, "uniform", seed=1))
allow(1000)
assert "MiB with in_memory=True" in refusal(lambda: Tables(tables, in_memory=True))
print(tables.sample(30_000, "uniform", seed=1).move_values.sum())
"""
    expected = tables.sample(30_000, "uniform", seed=1).move_values.sum()
    assert numbers_from(script, tables.folder) == [expected]


@linux_only
def test_a_forked_worker_shares_the_tables_in_memory(late_tables):
    script = """
import multiprocessing, warnings
warnings.simplefilter("ignore", DeprecationWarning)  # About forking with NumPy's threads.

def work(tables):
    tables.sample(20_000, "uniform")
    return int(tables.in_memory), *(megabytes(f"{it}_Dirty", "smaps_rollup") for it in KINDS)

KINDS = "Shared", "Private"
tables = Tables(sys.argv[1], in_memory=True)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(*pool.apply(work, [tables]))
"""
    in_memory, shared, private = numbers_from(script, late_tables)
    assert in_memory
    assert private < 100 < 170 < shared


def test_a_pickle_uses_the_tables_in_memory_only_where_they_are_already(late_tables):
    tables = bc.Tables(late_tables, in_memory=True)
    pickled = pickle.dumps(tables)
    assert repr(pickle.loads(pickled)) == f"Tables({str(late_tables)!r}, 'draw', in_memory=True)"
    assert not pickle.loads(pickle.dumps(bc.Tables(late_tables))).in_memory
    del tables
    copy = pickle.loads(pickled)
    assert not copy.in_memory
    assert copy.probe(bc.Board(GOATS_WIN_IN_ONE)) == bc.Value(1, 1)


def test_a_pickle_of_release_2_opens(late_tables):
    class AsInRelease2:
        def __reduce__(self):
            return bc.Tables, (late_tables, "draw")

    assert len(pickle.loads(pickle.dumps(AsInRelease2())).sample(5)) == 5


def test_tables_in_memory_are_loaded_once_and_need_no_file_afterwards(late_tables):
    tables = bc.Tables(late_tables, in_memory=True)
    for file in late_tables.iterdir():
        file.write_bytes(b"")
    assert len(bc.Tables(late_tables, in_memory=True).sample(100)) == 100
    del tables
    with pytest.raises(ValueError, match="hand-00"):
        bc.Tables(late_tables, in_memory=True)


def test_only_true_asks_for_the_memory(late_tables):
    with pytest.raises(ValueError, match="in_memory must be of type bool, not 'no'"):
        bc.Tables(late_tables, in_memory="no")
