"""Stands in for what homework asks of a machine: pauses, a console, threads and an event loop."""

import asyncio
import functools
import importlib.util
import logging
import os
import random
import signal
import sys
import threading
import time
import typing
from typing import Any, Callable

from hanoi_streams import FILE
from hanoi_wire import Wire

# Room for the traced depth with a wrapper and a callback at each level; and no more than unwinds quickly.
LEAST_FRAMES, MOST_FRAMES = 4000, 200_000


async def no_wait(delay: float, result: Any = None) -> Any:
    return result


async def in_turn(*awaitables: Any) -> list[Any]:
    return [await one for one in awaitables]


def run_to_end(coroutine: Any, **options: Any) -> Any:
    try:
        while True:
            coroutine.send(None)
    except StopIteration as end:
        return end.value


def functools_in_python() -> Any:
    module = importlib.util.module_from_spec(functools.__spec__)
    in_c, sys.modules["_functools"] = sys.modules["_functools"], None
    functools.__spec__.loader.exec_module(module)
    sys.modules["_functools"] = in_c
    return module


# A call by way of C takes room on the worker's stack, which holds only a few hundred of them.
functools._lru_cache_wrapper = functools_in_python()._lru_cache_wrapper
# The board sets the pace of the replay, so a pause would only use up the time limit.
time.sleep = lambda seconds: None
asyncio.sleep, asyncio.gather, asyncio.run = no_wait, in_turn, run_to_end
# For "cls" and "pause".
os.system = lambda command: 0
# Online judges' programs start one thread, for its larger stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None
# They also go round the streams for speed. A size of 0 is what fstat gives for the input.
read_file, write_file = os.read, os.write
os.read = lambda file, size: sys.stdin.buffer.read(size or -1) if file == 0 else read_file(file, size)
os.write = lambda file, data: sys.stdout.buffer.write(data) if file == 1 else write_file(file, data)
os._exit = sys.exit
set_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_limit(min(max(limit, LEAST_FRAMES), MOST_FRAMES))


def set_up(last_wire: Callable[[], Wire | None], seed: int | None) -> None:
    sys.argv = [FILE]
    set_limit(LEAST_FRAMES)
    # With no seed too, or every interpreter from one snapshot would draw the same numbers.
    random.seed(seed)

    # For a run that is overdue. An exception would not do, because the program could catch it.
    def abort(number: int, frame: Any) -> None:
        try:
            last_wire().flush()
        finally:
            os.abort()

    signal.signal(signal.SIGTERM, abort)


def tear_down() -> None:
    """Undoes what ordinary programs leave, which spares their next run the wait for a new interpreter."""
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    logging.root.handlers.clear()
    logging.root.manager.loggerDict.clear()
    for clear_cache in typing._cleanups:
        clear_cache()
