"""Sends messages to the recorder in batches. wire.ts is the other end."""

import builtins
from json import JSONEncoder, loads
from typing import Any, Callable

from hanoi_brake import Brake

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

LARGEST_BATCH = 500
# No message holds itself, and looking for that takes nearly half of the time.
dumps = JSONEncoder(check_circular=False, separators=(",", ":")).encode


class Wire:
    def __init__(self, send: Callable[[str], str]) -> None:
        self.send = send
        self.brake = Brake()
        self.is_over = False
        self.waiting: list[int | tuple[Any, ...]] = []
        self.printed: list[str] = []
        # The lines of input that the trace has no room for, last first.
        self.unread: list[str] = []
        # Batches start small, so that a short run that has to be ended from outside has lost little.
        self.sent = 0
        self.room = 1
        self.wants_calls = self.wants_variables = self.wants_lists = self.wants_prints = self.wants_reads = True

    def note(self, *message: Any) -> None:
        self.waiting.append(message)
        if len(self.waiting) >= self.room:
            self.flush()

    def post(self, message: int | tuple[Any, ...]) -> None:
        """The same, and quicker, for a message that is made already."""
        self.waiting.append(message)
        if len(self.waiting) >= self.room:
            self.flush()

    def print(self, text: str) -> None:
        """For output that the trace has no room for. Many such prints travel as one."""
        self.printed.append(text)
        if len(self.printed) >= LARGEST_BATCH:
            self.flush()

    def ask(self, *message: Any) -> Any:
        self.waiting.append(message)
        return self.flush()

    def read(self, *question: Any) -> str | None:
        if not self.wants_reads and not self.unread:
            self.unread = self.ask("readRest")[::-1]
        return self.unread.pop() if self.unread else self.ask(*question)

    def flush(self) -> Any:
        if self.printed:
            self.waiting.insert(0, ("print", "".join(self.printed), 0))
            self.printed = []
        text = dumps(self.waiting)
        self.sent += len(self.waiting)
        self.waiting = []
        self.room = min(LARGEST_BATCH, self.sent // 16)
        reply = loads(self.send(text))
        self.wants_calls, self.wants_variables, self.wants_lists = reply["calls"], reply["variables"], reply["lists"]
        self.wants_prints, self.wants_reads = reply["prints"], reply["reads"]
        self.is_over = reply["over"]
        if self.is_over:
            self.brake.stop()
        return reply.get("result")
