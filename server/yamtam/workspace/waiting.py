"""Lets a server go on answering while a scan waits for another program."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")


def result_of(work: Callable[[], T], in_thread: bool) -> Generator["Future[T]", None, T]:
    """Does some work, in a thread if asked, and first yields the future that it will wait for.

    `work` must touch no shared state.
    """
    if not in_thread:
        return work()
    from concurrent.futures import ThreadPoolExecutor

    executor = ThreadPoolExecutor(1)
    future = executor.submit(work)
    executor.shutdown(wait=False)
    yield future
    return future.result()
