"""The Discord bot and the command line."""

__all__: list[str] = []
__version__ = "0.2.0"
