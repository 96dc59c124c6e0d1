"""Runs long native calls so that Ctrl-C ends them."""

import threading
import warnings
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from . import _native

T = TypeVar("T")

_POLL_SECONDS = 0.05


def run_task(
    work: Callable[[_native.Task], T], on_progress: Callable[[float], object] | None = None
) -> T:
    """Returns work(task). Python handles a signal only between its own instructions, so the work
    gets a thread of its own while this one waits, and is stopped if this one raises.
    """
    task = _native.Task()
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work(task))
        except Exception as error:
            future.set_exception(error)

    thread = threading.Thread(target=run)
    try:
        thread.start()
        is_done = False
        while not is_done:
            # Not thread.join(): once Ctrl-C interrupts that, Python takes the thread for ended.
            is_done = bool(wait([future], _POLL_SECONDS).done)
            for note in task.take_notes():
                warnings.warn(note, stacklevel=3)
            if on_progress:
                on_progress(task.progress())
    finally:
        task.stop()
        if thread.is_alive():
            thread.join()
    return future.result()
