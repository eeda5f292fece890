"""Plague Inc. in words and pictures."""

from render.plagueinc.presenter import PlagueIncPresenter

__all__ = ["PlagueIncPresenter"]
