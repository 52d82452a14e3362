"""Runs a program, or a call of one of its functions, and tells recorder.js what happens.

The rewritten program calls the names that start with _h_. Garbage is not collected
during a trial, so what runs at every call or move allocates as little as it can.
"""

import array
import builtins
import io
import random
import sys

import uctypes
from modules import recursion_limit
from ordinary import RecursionError
from text import shorten, show, text_of

TRACED_CALLS = 20_000
PROGRAM_FILE = "program.py"
LETTERED_PEGS = {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5, "F": 6}
RAISED = object()
# Making a string is slow, since MicroPython first searches all the names that it knows for it.
COMMON_FIELDS = {value: str(value) for value in [None] + list(range(65))}
MOVE_RECORDS = [["move\t@\t%d\t%d" % (a, b) for b in range(7)] for a in range(7)]

# Each write is one record, with @ for the running line, or an order.
send = sys.stderr.write

# The running line, which JavaScript reads from memory. It is negated if the line may take very long.
mark = array.array("i", [0])
send(str(uctypes.addressof(mark)))

calling_lines = []
calls_left = 0
board = {}
is_loose = False
moves_left = 0
unread_answers = []
program_lines = []
scope = {"__name__": "__main__", "__file__": PROGRAM_FILE}


def escape(text):
    return text.replace("\\", "\\\\").replace("\t", "\\t").replace("\n", "\\n")


def field(value):
    if (value is None or type(value) is int) and value in COMMON_FIELDS:
        return COMMON_FIELDS[value]
    return escape(shorten(value))


def go(line):
    previous = mark[0]
    if line:
        mark[0] = -line if previous < 0 else line
    return previous


def back(line, result):
    mark[0] = line
    return result


def enter():
    """Notes the start of a call, and returns whether to record it."""
    if len(calling_lines) >= recursion_limit[0]:
        raise RecursionError("maximum recursion depth exceeded")
    calling_lines.append(mark[0])
    return calls_left


def record_call(template, *values):
    global calls_left
    calls_left -= 1
    if not calls_left:
        send("untraced")
        return
    send(template % tuple(map(field, values)))


def leave(result):
    if calls_left:
        send("raised" if result is RAISED else "return\t@\t" + field(result))
    mark[0] = calling_lines.pop()


def call_lambda(line, work, *call):
    if enter():
        record_call(*call)
    go(line)
    result = RAISED
    try:
        result = work()
        return result
    finally:
        leave(result)


class Frame:
    """A generator's place among the calls. It is on the stack only while it runs."""

    def __init__(self, *call):
        self.call = call
        self.line = 0
        self.is_running = False
        self.resume(None)

    def resume(self, sent):
        if not self.is_running:
            if enter():
                record_call(*self.call)
            self.is_running = True
            mark[0] = self.line or mark[0]
        return sent

    def pause(self, value):
        if self.is_running:
            self.is_running = False
            self.line = mark[0]
            leave(value)
        return value

    def hand_over(self, source):
        """Gives `yield from` what to read, after which the generator resumes."""
        if calls_left:
            return self.relay(iter(source))
        return self.pause(source)

    def relay(self, source):
        try:
            value = next(source)
            while True:
                try:
                    sent = self.resume((yield self.pause(value)))
                except BaseException as thrown:
                    self.resume(None)
                    if not hasattr(source, "throw"):
                        raise
                    value = source.throw(thrown)
                else:
                    value = next(source) if sent is None else source.send(sent)
        except StopIteration as end:
            return end.value


def peg_named(name):
    """The number of one of the board's pegs, or 0."""
    peg = LETTERED_PEGS.get(name) if type(name) is str else name
    return peg if type(peg) is int and peg in board else 0


def move(source, target):
    global moves_left
    left, reached = peg_named(source), peg_named(target)
    if left is source and reached is target:
        send(MOVE_RECORDS[left][reached])
    else:
        send("move\t@\t" + field(source) + "\t" + field(target))
    if left and reached and board[left]:
        board[reached].append(board[left].pop())
    elif board and not is_loose:
        send("end trial")
    moves_left -= 1
    if not moves_left:
        raise SystemExit


def mover(origen, destino):
    move(origen, destino)


def discs_on(name):
    peg = peg_named(name)
    if not peg:
        raise ValueError("there is no peg " + shorten(name))
    return board[peg]


def top(peg):
    discs = discs_on(peg)
    return discs[-1] if discs else 0


def height(peg):
    return len(discs_on(peg))


def peg_of(disc):
    for peg in board:
        if disc in board[peg]:
            return peg
    raise ValueError("there is no disc " + shorten(disc))


def varilla_de(disco):
    return peg_of(disco)


def input(prompt=""):
    prompt = text_of(prompt)
    if not unread_answers:
        send("input\t@\t" + escape(prompt))
        send("end run")
    answer = unread_answers.pop(0)
    print(prompt + answer)
    return answer


def begin_trial(setup):
    global is_loose, moves_left, calls_left
    is_loose, moves_left = setup["loose"], setup["moves"]
    calls_left = TRACED_CALLS + 1
    mark[0] = 0
    board.clear()
    board.update(enumerate(setup["pegs"], 1))
    if not program_lines:
        send("untraced")


def line_of(error, lines):
    """The innermost of the pupil's lines in an error's traceback."""
    report = io.StringIO()
    sys.print_exception(error, report)
    start = '  File "' + PROGRAM_FILE + '", line '
    for frame in reversed(report.getvalue().split("\n")):
        if frame.startswith(start):
            line = int(frame[len(start) :].split(",")[0])
            if lines:
                line = lines[min(line, len(lines)) - 1]
            if line:
                return line
    return 0


def send_error(line, kind, message):
    if message == "maximum recursion depth exceeded" or message == "pystack exhausted":
        kind, message = "RecursionError", "maximum recursion depth exceeded"
    send("error\t%d\t%s\t%s" % (line, kind, escape(message[:500])))


def report(error, lines):
    if isinstance(error, MemoryError):
        send("out of memory")
    try:
        message = show(error.args[0]) if type(error) is KeyError else str(error)
    except Exception:
        message = ""
    send_error(line_of(error, lines), type(error).__name__, message)


def compile_program(program):
    if program["refusal"]:
        send_error(*program["refusal"])
        send("end run")
    for text, lines in ((program["draft"], None), (program["text"], program["lines"])):
        try:
            code = compile(text, PROGRAM_FILE, "exec")
        except Exception as error:
            report(error, lines)
            send("end run")
    return code


def until_exit(run, code):
    try:
        return run(code, scope)
    except SystemExit as end:
        if end.args and isinstance(end.args[0], str):
            print(end.args[0])


def run_program(setup, program, given, answers, seed):
    code = compile_program(program)
    program_lines.extend(program["lines"])
    unread_answers.extend(answers)
    random.seed(seed & 0x3FFFFFFF)
    begin_trial(setup)
    try:
        exec(given["text"], scope)
        until_exit(exec, code)
    except BaseException as error:
        report(error, program_lines)
        send("end run")


def run_call(setup, call):
    begin_trial(setup)
    try:
        value = until_exit(eval, call)
        send("value\t" + type(value).__name__ + "\t" + escape(show(value)))
    except BaseException as error:
        report(error, program_lines)


for name, value in {
    "move": move,
    "top": top,
    "height": height,
    "input": input,
    "_h_mover": mover,
    "_h_peg_of": peg_of,
    "_h_varilla_de": varilla_de,
    "_h_mark": mark,
    "_h_go": go,
    "_h_back": back,
    "_h_enter": enter,
    "_h_call": record_call,
    "_h_leave": leave,
    "_h_lambda": call_lambda,
    "_h_Frame": Frame,
    "_h_raised": RAISED,
    "_h_zero": 0,
    "_h_out_of_memory": lambda: send("out of memory"),
}.items():
    setattr(builtins, name, value)
