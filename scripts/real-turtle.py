"""Writes fixtures/turtle/real.json: what CPython's own turtle answers to seeded random commands.

It needs Tk and a display: xvfb-run python3 scripts/real-turtle.py
"""

import json
import random
import turtle
from pathlib import Path

random.seed(25)
screen = turtle.Screen()
NAMES = ["green", "Light Yellow", "gray50", "grey90", "DarkSeaGreen3", "crimson", "#8b5a2b", "#f80", "#123456789"]


def number(most: float) -> float:
    return random.choice([round(random.uniform(-most, most), 2), random.randint(-int(most), int(most))])


def command() -> list:
    return random.choice([
        [random.choice(["forward", "fd", "back", "bk", "backward", "setx", "sety"]), number(120)],
        [random.choice(["left", "lt", "right", "rt", "setheading", "seth"]), number(400)],
        [random.choice(["goto", "setpos", "towards", "distance"]), number(200), number(200)],
        [random.choice(["setposition", "towards", "distance"]), [number(200), number(200)]],
        ["circle", *[number(150), number(400), random.randint(1, 7)][: random.randint(1, 3)]],
        [random.choice(["home", "penup", "pendown", "pd", "undo", "undo", "hideturtle", "st", "radians", "degrees"])],
        [random.choice(["pos", "xcor", "ycor", "isdown", "isvisible", "color", "pensize", "speed", "shapesize"])],
        random.choice([["degrees", 400], ["width", random.randint(1, 9)], ["speed", "fast"], ["shapesize", 2, 3]]),
        [random.choice(["color", "pencolor", "fillcolor"]), random.choice([*NAMES[:7], [0.5, 0.1, 1]])],
    ])  # fmt: skip


def walk(mode: str) -> dict:
    screen.clear()
    screen.mode(mode)
    screen.tracer(0)
    pen, steps = turtle.Turtle(), []
    for count in range(1, 121):
        name, *args = ["reset"] if count == 80 else command()
        reply = getattr(pen, name)(*[tuple(arg) if type(arg) is list else arg for arg in args])
        steps.append([name, args, reply, *pen.pos(), pen.heading()])
    return {"mode": mode, "steps": steps}


real = {
    "walks": [walk(mode) for mode in ("standard", "logo", "standard")],
    "colours": {name: "#%02x%02x%02x" % tuple(part >> 8 for part in screen.cv.winfo_rgb(name)) for name in NAMES},
}
(Path(__file__).parent.parent / "fixtures/turtle/real.json").write_text(json.dumps(real, separators=(",", ":")) + "\n")
