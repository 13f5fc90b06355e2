"""Python's turtle module. It only passes each call on: the turtle itself is in src/turtle/."""

import builtins
import math
from contextlib import contextmanager
from itertools import count, islice
from numbers import Number
from types import ModuleType
from typing import Any, Callable, Iterator

from hanoi_calls import Calls, get_frame
from hanoi_streams import FILE, current_line
from hanoi_wire import Wire

# This runs inside the program, which may replace a builtin.
__builtins__ = dict(vars(builtins))

DEEPEST = 3
NUMBERS = (int, float)
NO_TURTLE = -1
# An iterator may have no end, and no point or colour has this many parts.
MOST_ITERATED = 4


class Vec2D(tuple):
    __module__ = "turtle"

    def __new__(cls, x: float, y: float) -> "Vec2D":
        return tuple.__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[float, float]:
        return self[0], self[1]

    def __add__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return sum(one * two for one, two in zip(self, other))
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def rotate(self, angle: float) -> "Vec2D":
        turned = complex(*self) * complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
        return Vec2D(turned.real, turned.imag)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"


def module_for(calls: Calls, methods: dict[str, dict[str, str]]) -> ModuleType:
    """Made anew for each run, so that nothing a program does to it is left for the next."""
    wire, serial = calls.wire, count()
    # By id(), and the other way round. A subclass may have its own idea of equality, and its own fields.
    numbers: dict[int, int] = {}
    turtles: dict[int, Any] = {}

    def plain(value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if kind is float:
            return value if value - value == 0 else {"notFinite": repr(value)}
        if kind is int:
            return value if -1e100 < value < 1e100 else {"notFinite": "±1e100…"}
        if kind is str or kind is bool or value is None:
            return value
        if id(value) in numbers:
            return {"turtle": numbers[id(value)]}
        if isinstance(value, (list, tuple)) and depth < DEEPEST:
            return [plain(item, depth + 1) for item in value]
        if isinstance(value, (Iterator, range)) and depth < DEEPEST:
            return plain(list(islice(value, MOST_ITERATED)), depth)
        if kind is dict and depth < DEEPEST:
            return {"fields": {str(key): plain(item, depth + 1) for key, item in value.items()}}
        if isinstance(value, Number) and not isinstance(value, complex):
            return plain(float(value))
        return str.__str__(value) if isinstance(value, str) else {"text": calls.writer.write(value)}

    def revived(reply: Any) -> Any:
        if type(reply) is list:
            return [revived(item) for item in reply]
        if type(reply) is not dict:
            return reply
        [(kind, value)] = reply.items()
        if kind == "fields":
            return {key: revived(item) for key, item in value.items()}
        if kind == "point":
            return Vec2D(float(value[0]), float(value[1]))
        return float(value) if kind == "real" else turtles[value] if kind == "turtle" else tuple(revived(value))

    def method(name: str, replies: str) -> Callable[..., Any]:
        def send(self: Any = None, /, *args: Any, **named: Any) -> Any:
            calls.tell_variables()
            # Nearly every command has just one ordinary number.
            is_plain = len(args) == 1 and type(args[0]) in NUMBERS and -1e100 < args[0] < 1e100
            which = numbers.get(id(self))
            # After `t = Turtle`, with no brackets, `self` is the first argument or is missing.
            if which is None and not isinstance(self, Window):
                which = NO_TURTLE
            command = [which, name, args if is_plain else [plain(arg) for arg in args]]
            if named:
                command.append({key: plain(value) for key, value in named.items()})
            if replies == "never" or (replies == "bare" and (args or named)):
                caller = get_frame(1)
                return wire.post(("turtle", command, caller.f_lineno if caller.f_code.co_filename == FILE else current_line()))
            # A test answers the program's questions in its own way, but not these.
            return revived(Wire.ask(wire, "turtle", command, current_line()))

        send.__name__ = send.__qualname__ = name
        return send

    def class_of(name: str, table: dict[str, str]) -> Any:
        return type(name, (), {"__module__": "turtle", **{one: method(one, replies) for one, replies in table.items()}})

    make = method("Turtle", "never")
    Pen, Window = class_of("RawTurtle", methods["turtle"]), class_of("TurtleScreen", methods["screen"])

    class TurtleScreen(Window):
        __module__ = "turtle"

        def textinput(self, title: Any, prompt: Any) -> str:
            return wire.ask("ask", f"{prompt} ", current_line())

        def numinput(self, title: Any, prompt: Any, default: Any = None, minval: Any = None, maxval: Any = None) -> float:
            """As in Tk's dialog, an answer that will not do is asked for again."""
            while True:
                try:
                    value = float(self.textinput(title, prompt).strip() or default)
                except (TypeError, ValueError):
                    continue
                if (minval is None or value >= minval) and (maxval is None or value <= maxval):
                    return value

        @contextmanager
        def no_animation(self) -> Iterator[None]:
            yield

    class RawTurtle(Pen):
        __module__ = "turtle"
        screen = TurtleScreen()

        def __new__(cls, *args: Any, **named: Any) -> "RawTurtle":
            made = object.__new__(cls)
            numbers[id(made)] = next(serial)
            turtles[numbers[id(made)]] = made
            return made

        def __init__(self, canvas: Any = None, *args: Any, **named: Any) -> None:
            make(self, *args, **named)

        def clone(self) -> "RawTurtle":
            other = RawTurtle.__new__(type(self))
            vars(other).update(vars(self))
            make(other, like=self)
            return other

        def write(self, arg: Any, *args: Any, **named: Any) -> None:
            Pen.write(self, str(arg), *args, **named)

        def getscreen(self) -> TurtleScreen:
            return self.screen

        def getturtle(self) -> "RawTurtle":
            return self

        getpen = getturtle

        @contextmanager
        def fill(self) -> Iterator[None]:
            self.begin_fill()
            yield
            self.end_fill()

        @contextmanager
        def poly(self) -> Iterator[None]:
            self.begin_poly()
            yield
            self.end_poly()

    class Turtle(RawTurtle):
        __module__ = "turtle"

        def __init__(self, *args: Any, **named: Any) -> None:
            make(self, *args, **named)

    # The turtle of the functions appears only once it is used. Its `clear` and `reset` win over the screen's.
    owners = [Turtle.screen, Turtle.__new__(Turtle)]
    public = {name: getattr(owner, name) for owner in owners for name in dir(owner) if name[0] != "_" and name != "screen"}
    public |= {"Turtle": Turtle, "Pen": Turtle, "RawTurtle": RawTurtle, "RawPen": RawTurtle, "TurtleScreen": TurtleScreen}
    public |= {"Screen": lambda: Turtle.screen, "Vec2D": Vec2D, "Terminator": type("Terminator", (Exception,), {})}
    module = ModuleType("turtle")
    vars(module).update(public, __all__=list(public), _Screen=TurtleScreen)
    module.TurtleGraphicsError = type("TurtleGraphicsError", (Exception,), {})
    return module
