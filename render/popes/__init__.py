"""The pictures and words of Of Popes & Plagues."""

from render.popes.presenter import PopesPresenter

__all__ = ["PopesPresenter"]
