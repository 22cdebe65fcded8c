"""What is left of cases that are not independent, once they have been counted."""

from dataclasses import dataclass

from beatchance._data import validation
from beatchance._data.record import Record
from beatchance.errors import InputError


@dataclass(frozen=True, kw_only=True, repr=False)
class Groups(Record):
    """Design effects: how many cases are worth one independent case, for each purpose.

    Pass `groups=` to `from_labels` to have them estimated.

    Attributes:
        count: The number of groups.
        chance: The design effect for the test against chance.
        reference: For the share of each category in the reference.
        errors: For the errors among the positives and among the negatives. A `Matrix` has one,
            for all its errors.
        correlation: Between the estimates of recall and specificity.

    Five copies of the same 100 cases:

    >>> Groups(count=100, chance=5, reference=5, errors=(5, 5))
    Groups(count=100, chance=5.0, reference=5.0, errors=(5.0, 5.0))
    """

    count: int
    chance: float
    reference: float
    errors: tuple[float, ...]
    correlation: float = 0.0

    def __post_init__(self) -> None:
        self._store(
            count=validation.cases(self.count, "groups"),
            chance=validation.design_effect(self.chance),
            reference=validation.design_effect(self.reference),
            errors=validation.design_effects(self.errors),
            correlation=validation.number(self.correlation, "groups"),
        )
        if abs(self.correlation) > 1:
            raise InputError("limit.design_effects", "groups")
