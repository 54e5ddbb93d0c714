"""The `tersa` command, also run as `python -m tersa`."""

import signal
import sys

from tersa import _native


def main() -> int:
    """Run the command, and return its exit status."""
    # Python would hold Ctrl-C until the command was over. One that is ignored stays so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(sys.argv)


if __name__ == "__main__":
    sys.exit(main())
