"""Refusals. Each names its rule and carries facts, from which `render` makes a sentence."""

from typing import ClassVar

from rules.values import Fact


class RuleError(ValueError):
    """An input that the rules refuse. Its facts hold nothing that the refused seat may not know."""

    kind: ClassVar[str] = "illegal"

    def __init__(self, rule: str, /, **facts: Fact) -> None:
        super().__init__(rule)
        self.rule = rule
        self.facts = facts

    def __str__(self) -> str:
        details = ", ".join(f"{name}={fact!r}" for name, fact in self.facts.items())
        return f"{self.kind}: {self.rule}" + (f" ({details})" if details else "")


class UnknownAction(RuleError):
    """The text is not in this game's notation."""

    kind = "unknown"


class AmbiguousAction(RuleError):
    """The text could mean several legal actions, or stops short of one."""

    kind = "ambiguous"


class IllegalAction(RuleError):
    """The action is understood, and a rule forbids it now."""


class BadOption(RuleError):
    """The game cannot be set up this way."""


class BadState(ValueError):
    """A saved state is damaged, or comes from another game or a later release."""
