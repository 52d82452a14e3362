from __future__ import annotations
from typing import Dict, Iterator, List, Optional, Tuple, TypeVar, Generic, Callable
from collections.abc import Sequence
import typing

Move = Tuple[int, int]
Plan = list[tuple[int, int]]
T = TypeVar("T")
LIMIT: int = 3
later: str

class Stack(Generic[T]):
    size: int
    def __init__(self) -> None:
        self.items: List[T] = []

def solve(n: int, a: int = 1, b: int | None = None, *rest: Sequence[int], plan: Optional[list[Move]] = None) -> Plan:
    moves: dict[str, int] = {}
    return [] if n == 0 else solve(n - 1) + [(a, n)]

print(solve(LIMIT), Stack().items, typing.TYPE_CHECKING)
