"""The SQLite store. It knows no game: a state is opaque text."""

__all__: list[str] = []
