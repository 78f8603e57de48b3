"""Giving memory back to the system."""

import contextlib
import gc
import sys

from game.ui.toolkit import fonts, typeset


def release_memory() -> None:
    """After a game. A table and its board point at each other, so they wait for a collection."""
    typeset.fit.cache_clear()
    fonts.sized.cache_clear()
    fonts.missing.cache_clear()
    gc.collect()
    trim_heap()


def trim_heap() -> None:
    """glibc keeps the pages of freed pictures for itself unless it is asked to trim them."""
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):
            ctypes.CDLL(None).malloc_trim(0)
