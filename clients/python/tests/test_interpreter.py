"""The package never crashes or blocks Python, or ignores Ctrl-C. Each case is a new process."""

import pytest
from support import IS_WINDOWS, ROOT, python

# The other thread can press Ctrl-C only if the call has released the GIL.
INTERRUPTED = """
import os, signal, threading, time
from baghchal_engine import *

def press_ctrl_c():
    time.sleep(0.3)
    if os.name == "nt":  # There, os.kill would end the process.
        signal.raise_signal(signal.SIGINT)
    else:
        os.kill(os.getpid(), signal.SIGINT)

engine, busy = Engine(), Engine()
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=press_ctrl_c).start()
try:
    {call}
except KeyboardInterrupt:
    print("interrupted", engine.play(Board(), depth=1) in Board().legal_moves)
"""


def finish(process):
    try:
        said, errors = process.communicate(timeout=120)
    finally:
        process.kill()
    assert process.returncode == 0, errors[-2000:]
    return said


@pytest.mark.parametrize(
    "call",
    [
        "engine.play(Board(), time=3600)",
        "engine.analyse(Board(), time=3600)",
        "engine.review(Board('startpos moves c5 a1b2'), time=3600)",
        "Tables('late').sample(10**6, 'critical')",
        "rate(1, 100_000, progress=False)",
        "match('max', 'max', time=3600)",
        "match(lambda _, masks: masks, 1, 10**6, progress=False)",
        "match('baghchal', 'baghchal', time=3600)",
        "Program('baghchal').play(Board(), time=3600)",
        "threading.Thread(target=lambda: busy.play(Board(), time=3600), daemon=True).start(); "
        "time.sleep(0.1); busy.play(Board(), 3); time.sleep(3600)",
    ],
)
@pytest.mark.usefixtures("late_tables")
def test_a_long_call_releases_the_gil_and_answers_ctrl_c(call):
    assert finish(python("-c", INTERRUPTED.format(call=call))) == "interrupted True\n"


def test_ctrl_c_ends_a_solve(tmp_path):
    assert finish(python("-c", INTERRUPTED.format(call="solve('new')"))) == "interrupted True\n"
    assert not list((tmp_path / "new").glob("*-20.*"))


@pytest.mark.parametrize(
    "call",
    [
        "engine.play(Board(), time=3600)",
        "engine.play(Board(), time=0.001)",
        "engine.play(Board(), 3)",
        "tables.sample(5)",
        "rate(lambda _, masks: masks, progress=False)",
        "Program('baghchal').play(Board(), depth=1)",
    ],
)
@pytest.mark.usefixtures("late_tables")
def test_python_may_end_while_a_daemon_thread_works(call):
    script = f"""
import threading, time
from baghchal_engine import *
engine, tables = Engine(threads=2), Tables("late")
def work():
    while True: {call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.3)
print("ending")
"""
    assert finish(python("-c", script)) == "ending\n"


@pytest.mark.skipif(IS_WINDOWS, reason="Windows has no fork.")
def test_forked_workers_play_games_of_their_own_even_if_the_engine_was_busy():
    script = """
import multiprocessing, threading, time
from baghchal_engine import *
engine = Engine()
threading.Thread(target=lambda: engine.play(Board(), time=3600), daemon=True).start()
time.sleep(0.1)
def game(_):
    board = Board()
    while not board.is_game_over():
        board.push(engine.play(board, 2))
    return tuple(board.move_stack)
with multiprocessing.get_context("fork").Pool(2, maxtasksperchild=1) as pool:
    print(len(set(pool.map(game, range(3), chunksize=1))))
"""
    assert finish(python("-c", script)) == "3\n"


def test_it_imports_only_what_it_declares():
    script = """
import sys, numpy.random, tqdm
known = {*sys.stdlib_module_names, *(name.partition(".")[0] for name in sys.modules)}
import baghchal_engine
print(*{name.partition(".")[0] for name in sys.modules} - known)
"""
    assert finish(python("-c", script)) == "baghchal_engine\n"


def test_no_argument_crashes_it(late_tables):
    said = finish(python(ROOT / "clients/python/tests/odd_arguments.py", late_tables))
    assert int(said.split()[-1]) > 2000
