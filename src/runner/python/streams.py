"""The terminal that a program sees: print, input and the standard streams, as text and as bytes."""

import io
import sys
from types import FrameType
from typing import Any, Callable

from hanoi_wire import Wire

FILE = "program.py"
LONG_PRINT = 1000


def current_line() -> int:
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def connect(wire: Wire, before_print: Callable[[], None]) -> dict[str, Any]:
    """Replaces the standard streams, and gives the builtins that use them."""

    def on_print(text: str, is_aside: bool) -> None:
        if wire.wants_prints:
            before_print()
            wire.note("print", text, current_line(), is_aside)
        elif not is_aside:
            wire.print(text)
        if len(text) > LONG_PRINT:
            wire.flush()

    class Keyboard(io.RawIOBase):
        left = b""

        def readable(self) -> bool:
            return True

        def readinto(self, buffer: Any) -> int:
            if not self.left:
                line = wire.read("readLine", current_line())
                self.left = b"" if line is None else f"{line}\n".encode()
            part, self.left = self.left[: len(buffer)], self.left[len(buffer) :]
            buffer[: len(part)] = part
            return len(part)

    class Screen(io.RawIOBase):
        def __init__(self, is_aside: bool) -> None:
            self.is_aside = is_aside

        def writable(self) -> bool:
            return True

        def write(self, data: Any) -> int:
            on_print(bytes(data).decode(errors="replace"), self.is_aside)
            return len(data)

        # A wrapper that the program drops would close it.
        def close(self) -> None:
            pass

    def text_screen(is_aside: bool) -> io.TextIOWrapper:
        return io.TextIOWrapper(Screen(is_aside), "utf-8", "replace", write_through=True)

    def print_whole(*values: Any, sep: str | None = " ", end: str | None = "\n", file: Any = None, flush: bool = False) -> None:
        """One write per print and no buffer, so that a printed move belongs to one moment."""
        text = (" " if sep is None else sep).join([str(value) for value in values]) + ("\n" if end is None else end)
        stream = file or sys.stdout
        if isinstance(getattr(stream, "buffer", None), Screen):
            stream.flush()
            on_print(text, stream.buffer.is_aside)
        else:
            stream.write(text)

    def ask(prompt: Any = "") -> str:
        answer = wire.read("ask", str(prompt), current_line())
        if answer is None:
            raise EOFError("EOF when reading a line")
        return answer

    def pause(prompt: Any = "") -> None:
        if wire.unread:
            wire.unread.pop()
        else:
            wire.note("pause", str(prompt), current_line())

    def open_any(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if file in (0, "/dev/stdin"):
            keys = io.BufferedReader(Keyboard())
            return keys if "b" in mode else io.TextIOWrapper(keys, "utf-8")
        if file in (1, 2, "/dev/stdout"):
            return Screen(file == 2) if "b" in mode else text_screen(file == 2)
        return open(file, mode, *args, **options)

    sys.stdin, sys.stdout, sys.stderr = open_any(0), text_screen(False), text_screen(True)
    return {"print": print_whole, "input": ask, "open": open_any, "<pausing>": lambda own: pause if own is ask else own}
