"""What places and cards are called, and how they are described."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from render.voice import Voice
from rules.plagueinc.box import Components, Country
from rules.plagueinc.notation import VERBS
from rules.plagueinc.printed import ABILITIES, CONTINENTS, SLIDES, TIMINGS
from rules.plagueinc.view import View


@dataclass(frozen=True, kw_only=True)
class Wording(Voice):
    """A voice that knows one box's cards."""

    box: Components

    def called(self, name: str) -> str:
        """A continent, a country or a trait."""
        return _names(self.box, self.language)[name]

    def all_called(self, names: Iterable[str]) -> str:
        return self.all_of(map(self.called, names))

    def on_tile(self, country: str) -> str:
        """Where room is short, one of our own long names has a short form."""
        key, name = f"plagueinc-place-{country}", self.called(country)
        return self(f"{key}.short") if self.has(f"{key}.short") and name == self(key) else name

    def ability(self, name: str) -> str:
        return self(f"plagueinc-ability-{name}")

    def card(self, name: str) -> str:
        return self(f"plagueinc-card-{name}")

    def effect(self, card: str) -> str:
        return self(f"plagueinc-card-{card}.text")

    def timing(self, card: str) -> str:
        return self("plagueinc-timing", timing=TIMINGS[card])

    def powers(self, trait: str) -> str:
        powers = self.box.traits[trait].powers.items()
        return self.listed(self(f"plagueinc-power-{power}", count=n) for power, n in powers)

    def features(self, country: str) -> str:
        card = self.box.countries[country]
        cities = self("plagueinc-feature-cities", count=card.cities)
        others = (self(f"plagueinc-feature-{feature}") for feature in features_of(card))
        return self.listed((self.called(card.continent), cities, *others))


def wording(box: Components, voice: Voice) -> Wording:
    return Wording(voice.locale, voice.names, box=box)


def features_of(card: Country) -> list[str]:
    climate: list[str] = [] if card.climate == "neutral" else [card.climate]
    return climate + ["airport"] * card.airport + ["seaport"] * card.seaport


def usual_name(kind: str, name: str, voice: Voice) -> str:
    """Our own name for a place or a trait, or else its id as words."""
    key = f"plagueinc-{kind}-{name}"
    return voice(key) if voice.has(key) else name.replace("-", " ").title()


@lru_cache(maxsize=128)
def _names(box: Components, language: str) -> Mapping[str, str]:
    voice = Voice(language)
    names = {name: usual_name("place", name, voice) for name in (*CONTINENTS, *box.countries)}
    names |= {name: usual_name("trait", name, voice) for name in box.traits}
    names |= box.names
    # Two cards of one name could not be told apart in a menu, so those go by their ids.
    uses = Counter(name.casefold() for name in names.values())
    return {key: name if uses[name.casefold()] == 1 else key for key, name in names.items()}


def vocabulary(view: View, voice: Voice) -> dict[str, str]:
    voice = wording(view.box, voice)
    return {
        **{voice(f"plagueinc-verb-{verb}"): verb for verb in VERBS},
        **{voice(f"plagueinc-strain-{strain}"): strain for strain in SLIDES},
        **{voice.ability(ability): ability for ability in ABILITIES},
        **{voice.card(card): card for card in TIMINGS},
        **{voice.on_tile(country): country for country in view.box.countries},
        **{name: key for key, name in _names(view.box, voice.language).items()},
    }
