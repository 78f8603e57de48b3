"""Giving memory back to the system."""

import contextlib
import gc
import sys


def release_memory() -> None:
    """After a game. A table and its board point at each other, so they wait for a collection."""
    _empty_caches()
    gc.collect()
    trim_heap()


def _empty_caches() -> None:
    """Those with a size limit, which fill as play goes on. One without holds loaded data."""
    ours = [module for name, module in list(sys.modules.items()) if name.startswith("game.")]
    for module in ours:
        for function in list(vars(module).values()):
            if hasattr(function, "cache_clear") and function.cache_info().maxsize:
                function.cache_clear()


def trim_heap() -> None:
    """glibc keeps the pages of freed pictures for itself unless it is asked to trim them."""
    if sys.platform == "linux":
        import ctypes

        with contextlib.suppress(AttributeError, OSError):
            ctypes.CDLL(None).malloc_trim(0)
