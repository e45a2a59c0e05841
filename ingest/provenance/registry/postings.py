"""Which records hold each keyed hash: sorted arrays on disk, searched without being loaded."""

from collections.abc import Iterable
from hashlib import blake2b
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]
Space = Literal["phrase", "run", "word", "person", "number"]


class Hasher:
    def __init__(self, key: bytes) -> None:
        self._keyed = blake2b(key=key, digest_size=8)

    def __call__(self, space: Space, texts: Iterable[str]) -> Hashes:
        digests = []
        for text in texts:
            state = self._keyed.copy()
            state.update(f"{space}:{text}".encode(errors="replace"))
            digests.append(state.digest())
        return np.frombuffer(b"".join(digests), dtype="<u8")


def write_postings(folder: Path, by_record: list[Hashes], first_record: int) -> None:
    hashes = np.concatenate(by_record)
    numbers = np.arange(first_record, first_record + len(by_record), dtype=np.uint32)
    order = np.argsort(hashes, kind="stable")
    np.save(folder / "hashes.npy", hashes[order])
    np.save(folder / "records.npy", np.repeat(numbers, [len(held) for held in by_record])[order])


class Postings:
    def __init__(self, folders: Iterable[Path]) -> None:
        self._parts = [
            tuple(np.asarray(np.load(folder / name, mmap_mode="r")) for name in ("hashes.npy", "records.npy"))
            for folder in folders
        ]

    def counts(self, wanted: Hashes) -> NDArray[np.int64]:
        total = np.zeros(len(wanted), dtype=np.int64)
        for hashes, _ in self._parts:
            total += hashes.searchsorted(wanted, "right") - hashes.searchsorted(wanted)
        return total

    def holders(self, wanted: np.uint64) -> NDArray[np.uint32]:
        """In ascending order."""
        found = [
            rows[hashes.searchsorted(wanted) : hashes.searchsorted(wanted, "right")] for hashes, rows in self._parts
        ]
        return np.concatenate(found)

    def count_held(self, wanted: Hashes, record: int) -> int:
        return sum(
            record in rows[start:end]
            for hashes, rows in self._parts
            for start, end in zip(hashes.searchsorted(wanted), hashes.searchsorted(wanted, "right"), strict=True)
            if end > start
        )

    def pairs(self, wanted: Hashes) -> tuple[NDArray[np.intp], NDArray[np.uint32]]:
        """Each position in `wanted`, beside each record that holds the hash there."""
        positions, records = [], []
        for hashes, rows in self._parts:
            starts = hashes.searchsorted(wanted)
            counts = hashes.searchsorted(wanted, "right") - starts
            positions.append(np.repeat(np.arange(len(wanted)), counts))
            records.append(rows[np.repeat(starts - counts.cumsum() + counts, counts) + np.arange(counts.sum())])
        return np.concatenate(positions), np.concatenate(records)
