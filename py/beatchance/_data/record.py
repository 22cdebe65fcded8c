"""Plain values that print as the call that makes them."""

from dataclasses import Field, fields
from typing import Any, ClassVar


class Record:
    """The base of a dataclass whose `repr` evaluates back, without its default values."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def arguments(self) -> dict[str, Any]:
        """The keywords that make an equal record."""
        return {
            each.name: getattr(self, each.name)
            for each in fields(self)
            if each.compare and self._is_given(each)
        }

    def _is_given(self, field: Field[Any]) -> bool:
        return bool(getattr(self, field.name) != field.default)

    def __repr__(self) -> str:
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments().items())
        return f"{type(self).__name__}({arguments})"

    def _store(self, **values: object) -> None:
        """Replace what was given with its validated form, while the frozen record is made."""
        vars(self).update(values)
