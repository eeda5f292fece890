from importlib import resources

from ratcatcher.game import Ratcatcher
from ratcatcher.presenter import RatcatcherPresenter
from render.package import GamePackage

PACKAGE = GamePackage(Ratcatcher(), RatcatcherPresenter(), resources.files(__name__) / "locales")
