"""The one interface of a classifier's counts, with two categories or with many."""

from abc import ABC, abstractmethod
from dataclasses import Field
from functools import cached_property
from typing import Any, Self

from beatchance._data import validation
from beatchance._data.groups import Groups
from beatchance._data.record import Record
from beatchance.errors import InputError


class Counts(Record, ABC):
    """What `Confusion` and `Matrix` share. Every figure but `unanswered` is of answered cases."""

    unanswered: tuple[int, ...]
    groups: Groups | None
    skipped_rows: int

    @property
    @abstractmethod
    def counts(self) -> tuple[int, ...]:
        """The size of each category in the reference."""

    @property
    @abstractmethod
    def predicted(self) -> tuple[int, ...]:
        """How often the classifier gave each category."""

    @property
    @abstractmethod
    def diagonal(self) -> tuple[int, ...]:
        """The right answers in each category."""

    @abstractmethod
    def best(self) -> Self:
        """The counts if every unanswered case had been answered rightly."""

    @abstractmethod
    def worst(self) -> Self:
        """The counts if every unanswered case had been answered wrongly."""

    @abstractmethod
    def under(self, policy: str | None) -> Self:
        """The counts once the unanswered cases are left out, or given the policy's answer."""

    @cached_property
    def cases(self) -> int:
        return sum(self.counts)

    @property
    def hits(self) -> int:
        """The right answers."""
        return sum(self.diagonal)

    @property
    def reference(self) -> tuple[int, ...]:
        """The size of each category, answered or not."""
        return tuple(map(sum, zip(self.counts, self.unanswered, strict=True)))

    @property
    def chance_effect(self) -> float:
        """The design effect for the test against chance: 1 for independent cases."""
        return self.groups.chance if self.groups else 1.0

    def _is_given(self, field: Field[Any]) -> bool:
        return any(self.unanswered) if field.name == "unanswered" else super()._is_given(field)

    def _validate(self, largest: str, design_effects: int) -> None:
        size = len(self.counts)
        given = validation.counts(self.unanswered, "unanswered") or (0,) * size
        self._store(unanswered=validation.categories(given, "unanswered", size))
        validation.cases(self.cases, largest)
        validation.cases(sum(self.reference), "unanswered")
        if self.groups is not None and not (
            isinstance(self.groups, Groups) and len(self.groups.errors) == design_effects
        ):
            raise InputError("limit.design_effects", "groups")
