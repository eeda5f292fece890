"""The Discord bot and the command line."""

__all__: list[str] = []
