"""The command line: one module a command, each imported only when it runs."""

import gc
import os
import sys

from netrunner.cli import signals

YOUNG_OBJECTS = 500_000


def main() -> None:
    # Before any slow import, so that an early Ctrl+C is as quiet as a late one.
    signals.exit_at_once()
    # The maps use numpy for no arithmetic, so its pool of threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Nearly all that is made while starting lives to the end: collecting that often only costs time.
    gc.set_threshold(YOUNG_OBJECTS)
    from netrunner.cli import root

    root.prepare_streams()
    try:
        signals.unwind_first()
        status = root.run(sys.argv[1:])
        signals.exit_at_once()
    except KeyboardInterrupt:
        status = signals.INTERRUPTED
    except SystemExit:
        if not signals.exit_status():
            raise
    root.finish_streams()
    sys.exit(signals.exit_status() or status)
