"""Trains the networks of the `hard` bot: `python -m training weights`. See docs/bots.md."""

import os

# The matrices are too small to gain from threads. This must come before NumPy is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
