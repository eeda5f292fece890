"""What each button, list and form does. Importing a module registers its handlers."""

from bot.controls import history, learning, lobby, personal, play, table

__all__ = ["history", "learning", "lobby", "personal", "play", "table"]
