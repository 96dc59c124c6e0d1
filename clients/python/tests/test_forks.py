"""A process may fork whatever its other threads are doing, and the child can use everything."""

import os
import re
from pathlib import Path

import pytest
from support import ROOT, python

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows has no fork.")

# Each child works, destroys what it inherited, and exits as a script does. An alarm ends a hang.
FORKING = """
import os, signal, sys, threading, time, warnings
from baghchal_engine import *
warnings.simplefilter("ignore")
tables, engine = Tables(sys.argv[1]), Engine(sys.argv[1], threads=2)
board = Board("startpos moves c5 a1b2")

def keep_busy():
    while True: {busy}

def fork_and_wait(work):
    if os.fork() == 0:
        signal.alarm(30)
        work()
        globals().update(tables=None, engine=None)
        sys.exit()
    assert os.wait()[1] == 0

threading.Thread(target=keep_busy, daemon=True).start()
for _ in range({forks}):
    fork_and_wait(lambda: {work})
    time.sleep(0.02)
"""


def run(script, *arguments):
    process = python("-c", script, *arguments)
    try:
        errors = process.communicate(timeout=300)[1]
    finally:
        process.kill()
    assert process.returncode == 0, errors[-2000:]


@pytest.mark.parametrize(
    "busy",
    [
        "tables.sample(10**5, 'uniform')",
        "tables.label(tables.sample(50).observations), tables.probe_moves(board)",
        "Tables('late', in_memory=True)",
        "engine.tree(board, 4), engine.review(board)",
        "solve('late', sliding_only=True)",
        "match(1, 2, 20, tables='late')",
    ],
)
@pytest.mark.usefixtures("late_tables")
def test_a_child_can_use_what_a_thread_of_its_parent_was_using(tables, busy):
    work = """(
        tables.sample(300, 'uniform'), tables.probe_moves(board), engine.review(board),
        match(1, 2, 2, tables=tables))"""
    run(FORKING.format(busy=busy, work=work, forks=8), tables.folder)


def test_a_child_can_load_the_tables_that_its_parent_was_loading(late_tables):
    load = "Tables(tables, in_memory=True).sample(10)"
    run(FORKING.format(busy=load, work=load, forks=2), late_tables)


def test_a_child_can_solve_while_a_thread_of_its_parent_has_tqdms_lock(late_tables):
    busy = "__import__('tqdm').tqdm.get_lock().locks[-1].acquire(), time.sleep(3600)"
    work = "solve('late', sliding_only=True, progress=False)"
    run(FORKING.format(busy=busy, work=work, forks=2), late_tables)


def test_a_child_does_not_keep_the_folder_of_its_parents_solve_locked():
    run("""
import os, signal, sys, threading, time, warnings
from pathlib import Path
from baghchal_engine import solve
warnings.simplefilter("ignore")
solving = threading.Thread(target=lambda: solve("new", sliding_only=True, progress=False))
solving.start()
while not list(Path().glob("new/*")) and solving.is_alive():
    time.sleep(0.001)
if os.fork() == 0:
    signal.alarm(60)
    solve("new", sliding_only=True, progress=False)
    sys.exit()
assert os.wait()[1] == 0
""")


def test_a_child_can_time_an_outside_engine_while_its_parents_clock_runs():
    Path("slow_bot.py").write_text(
        "import time, baghchal_engine as bc\n"
        "bc.serve(lambda board: time.sleep(0.5) or board.legal_moves[0])"
    )
    run("""
import os, sys, warnings
from baghchal_engine import Board, Program
warnings.simplefilter("ignore")
with Program([sys.executable, "slow_bot.py"]) as program:
    if os.fork() == 0:
        assert program.analyse(Board())["time_ms"] >= 300
        sys.exit()
    assert os.wait()[1] == 0
""")


def test_every_lock_that_the_whole_process_shares_is_known_to_be_safe():
    """A race for one of these is too rare to test for. Before you add to the list, initialise the
    static variable in bindings/forks.cpp, or use ForkMutex in place of the mutex."""
    initialised_at_import = {"kIndex", "kLadder", "kNothing", "mutex", "set"}
    used_only_with_the_gil = {"cores"}
    reset_by_the_c_library = {"once"}
    not_used_by_python = {"failure_mutex", "kTypes", "one_writer", "status_is_shown"}
    declaration = re.compile(
        r"^(?: +static (?!constexpr)|(?:inline )?std::\w*mutex )[^(\n]*?(\w+)(?: =|;|\{)", re.M
    )
    found = [
        name
        for layer in ("engine", "protocol", "tuning", "clients/python")
        for file in (ROOT / layer).rglob("*")
        if file.suffix in (".h", ".cpp") and "windows" not in file.parts
        for name in declaration.findall(file.read_text("utf-8"))
    ]
    assert sorted(found) == sorted(
        initialised_at_import | used_only_with_the_gil | reset_by_the_c_library | not_used_by_python
    )
