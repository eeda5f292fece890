"""The Discord bot and the command line."""

__all__: list[str] = []
__version__ = "0.3.0"
