"""What a package hands over to add a game, and the messages that every game needs."""

from dataclasses import dataclass
from importlib.resources.abc import Traversable

from render.presenter import AnyPresenter
from render.voice import Voice, value_message
from rules.game import AnyGame

__all__ = ["GamePackage"]


@dataclass(frozen=True)
class GamePackage:
    """What an entry point in the group `pesthouse.games` names."""

    game: AnyGame
    presenter: AnyPresenter
    locales: Traversable
    """A folder with `en/*.ftl`. Other languages are optional, and fall back to English."""


def needed_messages(game: AnyGame, presenter: AnyPresenter) -> dict[str, int]:
    """Those that the bot asks for with no variables, each with the most characters that fit."""
    key = game.key
    longest = {f"{key}-name": 40, f"{key}-blurb": 100, f"{key}-credit": 200}
    for verb in game.verbs:
        longest |= {f"{key}-verb-{verb}": 30, f"{key}-verb-{verb}.help": 100}
    for side in game.sides:
        longest[f"{key}-side-{side}"] = 24
    for name, field in game.Options.model_json_schema().get("properties", {}).items():
        option = f"{key}-option-{name}"
        longest |= {option: 45, f"{option}.help": 100}
        longest |= {value_message(option, str(value)): 50 for value in field.get("enum", ())}
    for card, conditions in game.orders.items():
        longest[f"{key}-order-{card}"] = 30
        longest |= {f"{key}-order-{card}.{condition}": 100 for condition in conditions}
    if game.stops:
        longest[f"{key}-plan-intro"] = 100
        longest |= {f"{key}-stop-{stop}": 50 for stop in game.stops}
    for callout in presenter.callouts:
        longest[f"{key}-guide.{callout}"] = 100
    return longest


def wording_faults(game: AnyGame, presenter: AnyPresenter, voice: Voice) -> list[str]:
    """For the game's author: the needed messages that are missing or do not fit."""
    needed = needed_messages(game, presenter)
    # These may take variables from the game's box, so only their presence is checked.
    topics = [f"{game.key}-topic-{topic}" for topic in presenter.topics]
    expected = [*needed, f"{game.key}-primer", *topics, *(f"{topic}.text" for topic in topics)]
    if game.box_type:
        box = f"{game.key}-box"
        expected += [box, *(f"{box}.{field}" for field in game.box_type.model_fields)]
    missing = [f"the message {key} is missing" for key in expected if not voice.has(key)]
    return missing or [
        f"the message {key} must have 1 to {most} characters in {voice.language}"
        for key, most in needed.items()
        if not 0 < len(voice(key)) <= most
    ]
