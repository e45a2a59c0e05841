"""Keeps the other cores on the classifier while one runs the checks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from turnproof.hearing.listen import prepare
from turnproof.models.transcripts import Transcript

T = TypeVar("T")


def heard_ahead(items: Sequence[T], calls_of: Callable[[T], Iterable[Transcript]], batch: int) -> Iterator[T]:
    """Each item, once its calls' sentences are classified. Two batches' sentences must fit the classifier's cache."""

    def hear(start: int) -> None:
        prepare(call for item in items[start : start + batch] for call in calls_of(item))

    with ThreadPoolExecutor(1) as background:
        coming = background.submit(hear, 0)
        for start in range(0, len(items), batch):
            coming.result()
            coming = background.submit(hear, start + batch)
            yield from items[start : start + batch]
