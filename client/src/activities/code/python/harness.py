"""Runs a student's `solve` on one case. It counts the lines run, and can record each of them."""

import ast
import io
import json
import reprlib
import sys
import traceback

FILE = "<your code>"
MOST_RECORDED = 3000
MOST_PRINTED = 5000
SHOWN_TYPES = (int, float, str, tuple, list, set, dict, type(None))

brief = reprlib.Repr(maxlevel=2, maxlist=8, maxtuple=8, maxstring=40, maxlong=20)


class TooManySteps(BaseException):
    """Not an Exception, so that `except Exception` can't swallow it."""


class Printed(io.StringIO):
    def write(self, text):
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


class Watcher:
    def __init__(self, limit):
        self.left = limit

    def trace(self, frame, event, _):
        if frame.f_code.co_filename != FILE:
            return None
        return self.count

    def count(self, frame, event, _):
        if event == "line":
            self.left -= 1
            if self.left < 0:
                raise TooManySteps
        return self.count


class Recorder(Watcher):
    """A step is a line that has run, with the cells that it read and set, and the variables that it left."""

    def __init__(self, limit, printed):
        super().__init__(limit)
        self.printed = printed
        self.steps = []
        self.step = None
        self.frame = None

    def trace(self, frame, event, _):
        if frame.f_code.co_filename != FILE:
            return None
        return self.record if len(self.steps) < MOST_RECORDED else self.count

    def record(self, frame, event, arg):
        if event != "exception":
            self.close()
            # The line that made a call goes on when the call returns.
            on = frame if event == "line" else frame.f_back
            if on.f_code.co_filename == FILE and on.f_code.co_name != "<module>":
                self.open(on)
        self.count(frame, event, arg)
        return self.record if len(self.steps) < MOST_RECORDED else self.count

    def open(self, frame):
        if len(self.steps) < MOST_RECORDED:
            self.frame, self.step = frame, {"line": frame.f_lineno, "reads": [], "writes": []}

    def close(self):
        step, self.step = self.step, None
        if step:
            self.steps.append({**step, "variables": variables_of(self.frame), "printed": self.printed.tell()})

    def note(self, kind, item):
        if self.step and len(self.step[kind]) < 200:
            self.step[kind].append(item)


def variables_of(frame):
    def is_grid(value):
        return isinstance(value, list) and len(value) > 0 and isinstance(value[0], Row)

    def show(value):
        return brief.repr(list.copy(value) if isinstance(value, Row) else value)

    pairs = frame.f_locals.items()
    return [[name, show(value)] for name, value in pairs if isinstance(value, SHOWN_TYPES) and not is_grid(value)]


class Row(list):
    """A row of the grid that tells the recorder which of its cells are used."""

    def __init__(self, values, first, recorder):
        super().__init__(values)
        self.first, self.recorder = first, recorder

    def __getitem__(self, key):
        value = super().__getitem__(key)
        if key == slice(None):
            return self.copy()
        cols = range(len(self))[key]
        for col in cols if isinstance(key, slice) else [cols]:
            self.recorder.note("reads", self.first + col)
        return value

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        cols = range(len(self))[key]
        for col in cols if isinstance(key, slice) else [cols]:
            self.recorder.note("writes", [self.first + col, str(list.__getitem__(self, col))[:6]])

    def __iter__(self):
        for col, value in enumerate(super().__iter__()):
            self.recorder.note("reads", self.first + col)
            yield value

    def copy(self):
        return Row(list.copy(self), self.first, self.recorder)

    __copy__ = copy

    def __deepcopy__(self, _):
        return self.copy()


def words_of(value):
    if isinstance(value, (list, tuple)):
        return [word for item in value for word in words_of(item)]
    return [str(value)]


def answer_of(value, form):
    """What `solve` returned, as a whole program would print it."""
    if form == "yes-no" and isinstance(value, bool):
        return "yes" if value else "no"
    if form == "span" and value in (None, [], ()):
        return "none"
    if form == "moves" and value in ("", []):
        return "-"
    return " ".join(" ".join(words_of(value)).split())[:1000] or repr(value)


def fault_of(error):
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return {"kind": "syntax", "name": type(error).__name__, "text": error.msg, "line": error.lineno}
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
    line = lines[-1] if lines else None
    if isinstance(error, TooManySteps):
        return {"kind": "steps", "line": line}
    if line is None:
        return {"kind": "no-function", "line": None}
    # The traceback module adds "Did you mean…" to a misspelt name.
    text = traceback.format_exception(error, limit=0)[-1].partition(": ")[2].strip()
    return {"kind": "error", "name": type(error).__name__, "text": text[:300], "line": line}


def compiled(source):
    tree = ast.parse(source, FILE)
    # A bare `except:` would swallow TooManySteps, and Python stops tracing once that has been raised.
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and node.type is None:
            node.type = ast.Name("Exception", ast.Load())
    return compile(ast.fix_missing_locations(tree), FILE, "exec")


def run(order_json):
    order = json.loads(order_json)
    grid, printed = order["grid"], Printed()
    if order["records"]:
        watcher = Recorder(order["steps"], printed)
        grid = [Row(values, row * len(values), watcher) for row, values in enumerate(grid)]
    else:
        watcher = Watcher(order["steps"])
    answer = fault = None
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), printed, printed
    try:
        program = compiled(order["source"])
        # Each case starts afresh, so a global can't carry a value from one to the next.
        names = {"__name__": "student"}
        sys.settrace(Watcher(order["steps"]).trace)
        exec(program, names)
        sys.settrace(watcher.trace)
        value = names["solve"](grid, *order["args"])
        sys.settrace(None)
        answer = answer_of(value, order["form"])
    except BaseException as error:
        sys.settrace(None)
        fault = fault_of(error)
    finally:
        sys.stdin, sys.stdout, sys.stderr = streams
    steps = watcher.steps if order["records"] else []
    return json.dumps(
        {
            "answer": answer,
            "fault": fault,
            "printed": printed.getvalue(),
            "steps": steps,
            "hasMoreSteps": len(steps) >= MOST_RECORDED,
        }
    )
