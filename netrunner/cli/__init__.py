"""The command line: a command's module is imported only when it is needed."""

import gc
import sys

from netrunner.cli import collector, signals

YOUNG_OBJECTS = 20_000


def main() -> None:
    # Before any slow import, so that an early Ctrl+C is as quiet as a late one.
    signals.exit_at_once()
    # Nearly every value lives as long as its run, so frequent collections would only cost time.
    gc.set_threshold(YOUNG_OBJECTS)
    with collector.importing():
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
