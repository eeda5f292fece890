"""Until bot/cli's tests use the new name."""

from bot.app import InFlight as Door

__all__ = ["Door"]
