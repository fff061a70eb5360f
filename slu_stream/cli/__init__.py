"""The commands: thin edges over the pipeline and the daemon."""

import signal
import sys

# Before the slow imports, or an early SIGHUP would end the worker. It has read no file yet.
if sys.argv[1:2] == ["serve"] and hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
