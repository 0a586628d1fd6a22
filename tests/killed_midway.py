"""`python -m tests.killed_midway SQL TIMES ARGS`: `trikuan ARGS`, killed at that statement."""

import os
import signal
import sys

from sqlalchemy import Engine, event

from trikuan.cli import main

fatal_statement, times = sys.argv.pop(1), int(sys.argv.pop(1))
executed = []


@event.listens_for(Engine, "after_cursor_execute")
def die(_connection, _cursor, statement, *_):
    if fatal_statement in statement:
        executed.append(statement)
        if len(executed) == times:
            os.kill(os.getpid(), signal.SIGKILL)


main()
