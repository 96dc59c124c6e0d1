"""Runs the native calls that release the GIL, so that Ctrl-C and Python's exit can end them."""

import atexit
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from typing import TypeVar

from . import _native
from ._messages import warn

T = TypeVar("T")

_POLL_SECONDS = 0.05

_running: set[_native.Task] = set()
_exiting = threading.Event()
if sys.platform != "win32":
    os.register_at_fork(after_in_child=_running.clear)


@atexit.register
def _end_all_tasks() -> None:
    """A daemon thread that was still in native code as Python shut down would abort the process."""
    _exiting.set()
    for task in _running.copy():
        task.stop()
    while _running:
        time.sleep(0.001)


def _is_abandoned() -> bool:
    return _exiting.is_set() and threading.current_thread().daemon


@contextmanager
def holding(lock: "threading.RLock") -> Iterator[None]:
    """Like `with lock`, whose wait Ctrl-C cannot interrupt on Windows."""
    try:
        while not lock.acquire(timeout=_POLL_SECONDS):
            pass
        yield
    finally:
        with suppress(RuntimeError):  # Ctrl-C may have come before the lock was acquired.
            lock.release()


def run_briefly(work: Callable[[_native.Task], T], task: _native.Task) -> T:
    """Returns work(task), on this thread. Ctrl-C has to wait until it has ended."""
    _running.add(task)
    try:
        if _is_abandoned():
            raise SystemExit
        return work(task)
    finally:
        _running.discard(task)
        if _is_abandoned():
            threading.Event().wait()  # Python is exiting, and an exception would only print noise.


def run_task(
    work: Callable[[_native.Task], T],
    on_progress: Callable[[float], object] | None = None,
    assist: Callable[[float], object] | None = None,
) -> T:
    """Returns work(task). Python handles a signal only between its own instructions, so the work
    gets a thread of its own while this one waits, and is stopped if this one raises.

    assist(seconds) takes the place of the waiting. It may block that long, or until the work ends.
    """
    task = _native.Task()
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(run_briefly(work, task))
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=run)
    is_done = False
    try:
        thread.start()
        while not is_done:
            if assist:
                assist(_POLL_SECONDS)
            # If Ctrl-C interrupted thread.join(), Python would wrongly mark the thread as ended.
            is_done = bool(wait([future], 0 if assist else _POLL_SECONDS).done)
            for note in task.take_notes() + _native.take_printed_notes():
                warn(*note)
            if on_progress:
                on_progress(task.progress())
    finally:
        task.stop()
        if thread.is_alive():
            thread.join()
        if not is_done:
            _native.take_printed_notes()  # They would otherwise surface in a later call.
    return future.result()
