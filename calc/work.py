"""Long work that can be watched and dropped.

Anything that may take more than a few milliseconds is a generator that yields `Progress` between
steps and returns its result. The browser stops stepping it when the input changes, so a step
should take under 5 ms natively (Pyodide is about four times slower).
"""

from collections.abc import Callable, Generator, Hashable
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar

T = TypeVar("T")
P = ParamSpec("P")


class Progress(NamedTuple):
    done: float
    """From 0 to 1."""
    label: str = ""
    draft: Any = None
    """The result so far, when there is one worth showing."""


Work: TypeAlias = Generator[Progress, None, T]


def finish(work: Work[T]) -> T:
    """Run the work to its end and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def stage(work: Work[T], start: float, end: float, label: str = "") -> Work[T]:
    """Run the work as the stretch from `start` to `end` of a longer job, hiding its drafts."""
    try:
        while True:
            step = next(work)
            yield Progress(start + (end - start) * step.done, label or step.label)
    except StopIteration as stop:
        result: T = stop.value
        return result


def remembered(size: int) -> Callable[[Callable[P, Work[T]]], Callable[P, Work[T]]]:
    """Keep the last results of finished work, so that editing one field does not redo the rest."""

    def decorate(function: Callable[P, Work[T]]) -> Callable[P, Work[T]]:
        results: dict[Hashable, T] = {}

        @wraps(function)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Work[T]:
            key = (args, tuple(kwargs.items()))
            # Room is made first, so that a large old result is not held while its successor grows.
            while key not in results and len(results) >= size:
                del results[next(iter(results))]
            result = results.pop(key) if key in results else (yield from function(*args, **kwargs))
            results[key] = result
            return result

        return recall

    return decorate
