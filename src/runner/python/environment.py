"""Stands in for what homework asks of a machine: pauses, a console, threads and an event loop."""

import asyncio
import os
import signal
import sys
import threading
import time
from typing import Any

from hanoi_streams import FILE


async def no_wait(delay: float, result: Any = None) -> Any:
    return result


def run_to_end(coroutine: Any, **options: Any) -> Any:
    try:
        while True:
            coroutine.send(None)
    except StopIteration as end:
        return end.value


# The board sets the pace of the replay, so a pause would only use up the time limit.
time.sleep = lambda seconds: None
asyncio.sleep, asyncio.run = no_wait, run_to_end
# For "cls" and "pause".
os.system = lambda command: 0
# Online judges' programs start one thread, for its larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None


def reset() -> None:
    """One program is run many times in one interpreter, and each run sets up its own log."""
    sys.argv = [FILE]
    # Sent to a run that is overdue. An exception would not do, because the program could catch it.
    signal.signal(signal.SIGTERM, lambda number, frame: os.abort())
    if logging := sys.modules.get("logging"):
        logging.root.handlers.clear()
        logging.root.manager.loggerDict.clear()
