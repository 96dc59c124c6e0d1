"""The package never crashes, blocks or deafens the interpreter. Each case has its own."""

import signal

import pytest
from support import ROOT, python

# Another thread can count only if the call has released the GIL. It then presses Ctrl-C.
INTERRUPTED = """
import os, signal, threading, time
from baghchal_engine import *

def press_ctrl_c():
    time.sleep(0.3)
    os.kill(os.getpid(), signal.SIGINT)

engine = Engine()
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
        process.send_signal(signal.SIGKILL)
    assert process.returncode == 0, errors[-2000:]
    return said


@pytest.mark.parametrize(
    "call",
    [
        "engine.play(Board(), time=3600)",
        "engine.analyse(Board(), time=3600)",
        "engine.review(Board('startpos moves c5 a1b2'), time=3600)",
        "Tables('late').sample(10**6, 'critical')",
    ],
)
@pytest.mark.usefixtures("late_tables")
def test_a_long_call_releases_the_gil_and_answers_ctrl_c(call):
    assert finish(python("-c", INTERRUPTED.format(call=call))) == "interrupted True\n"


def test_ctrl_c_ends_a_solve(tmp_path):
    assert finish(python("-c", INTERRUPTED.format(call="solve('new')"))) == "interrupted True\n"
    assert not list((tmp_path / "new").glob("*-20.*"))


def test_python_may_end_while_a_daemon_thread_searches():
    script = """
import threading, time
from baghchal_engine import *
threading.Thread(target=lambda: Engine(threads=2).play(Board(), time=3600), daemon=True).start()
time.sleep(0.3)
print("ending")
"""
    assert finish(python("-c", script)) == "ending\n"


def test_no_argument_crashes_it(late_tables):
    said = finish(python(ROOT / "tests/python/odd_arguments.py", late_tables))
    assert int(said.split()[-1]) > 2000
