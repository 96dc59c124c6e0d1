"""A progress bar that a fork cannot leave locked."""

import os
import threading

from tqdm import tqdm


class ProgressBar(tqdm):  # type: ignore[type-arg]
    """It has its own lock, since any thread with a bar may hold tqdm's at a fork."""

    monitor_interval = 0  # Otherwise tqdm starts a thread that never ends.


_drawing = threading.RLock()
ProgressBar.set_lock(_drawing)
if hasattr(os, "register_at_fork"):  # Windows has no fork.
    # A fork waits for the bar to be drawn, since standard error is locked meanwhile too.
    os.register_at_fork(
        before=_drawing.acquire, after_in_parent=_drawing.release, after_in_child=_drawing.release
    )
