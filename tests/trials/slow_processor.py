"""A slower processor for a whole browser. Chromium's own throttle leaves workers at full speed."""

import os
import signal
import subprocess
import threading
import time
from contextlib import contextmanager

RUNS_FOR = 0.004
"""Seconds at a time."""


@contextmanager
def slowed(profile, times):
    """Lets the browser that was launched with this profile run for a share of the time. Not on
    Windows."""
    listing = subprocess.check_output(["ps", "-A", "-ww", "-o", "pgid=,args="], text=True)
    [group] = {int(line.split()[0]) for line in listing.splitlines() if f"={profile}" in line}
    assert group != os.getpgrp(), "Playwright gives each browser a process group of its own"
    is_over = threading.Event()

    def interrupt():
        while not is_over.is_set():
            began = time.monotonic()
            time.sleep(RUNS_FOR)
            os.killpg(group, signal.SIGSTOP)
            # By how long it really ran, since a sleep overruns.
            time.sleep((times - 1) * (time.monotonic() - began))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        is_over.set()
        thread.join()
