"""The command line: one module a command, each imported only when it runs."""

import sys

from netrunner.cli import signals


def main() -> None:
    # Before any slow import, so that an early Ctrl+C is as quiet as a late one.
    signals.exit_at_once()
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
