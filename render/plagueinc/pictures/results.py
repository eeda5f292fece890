"""The table of final scores."""

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import ASH, EMBER, GOLD, NIGHT, PARCHMENT, PHONE_SMALL, PHONE_STRONG, WHITE
from render.plagueinc.pictures.stack import Row
from render.voice import Voice
from rules.plagueinc.ending import scores
from rules.plagueinc.state import World
from rules.values import Outcome, Seat

_COLUMNS = ("dna", "refund", "continents", "wipeout", "lucky-escape", "total")
_NAME = 310


def rows(world: World, outcome: Outcome, voice: Voice) -> list[Row]:
    """In the result's own order. The parts are shown only where they add up to its scores."""
    parts = [
        (score.dna, score.refund, score.continent_killer, score.wipeout, score.lucky_escape)
        for score in scores(world)
    ]
    adds_up = tuple(map(sum, parts)) == outcome.scores

    def head(canvas: Canvas, box: Box) -> None:
        for column, cell in zip(_COLUMNS, _cells(box), strict=True):
            words, style = voice(f"plagueinc-column.{column}"), PHONE_SMALL.sized(38, 30)
            canvas.text(
                words, cell.inset(3, 0), style.inked(ASH), "centre", lines=2, valign="bottom"
            )

    def line(seat: Seat) -> Row:
        def draw(canvas: Canvas, box: Box) -> None:
            won = seat in outcome.winners
            kit.plate(canvas, box, EMBER if won else NIGHT)
            if won:
                canvas.panel(box, None, GOLD, 4)
            *cells, last = _cells(box)
            name = box.inset(14, 6)._replace(w=(cells[0] if adds_up else last).x - box.x - 14)
            kit.player(canvas, voice, seat, name, PHONE_STRONG.sized(44, 40))
            for amount, cell in zip(parts[seat] if adds_up else (), cells, strict=False):
                style = PHONE_STRONG.sized(44).inked(PARCHMENT if amount else ASH)
                canvas.text(str(amount or "–"), cell, style, "centre")
            if outcome.scores:
                style = PHONE_STRONG.sized(58, 40).inked(GOLD if won else WHITE)
                canvas.text(str(outcome.scores[seat]), last, style, "centre")

        return Row(76, draw)

    ranked = sorted(world.seats, key=lambda seat: outcome.ranks[seat])
    return [*([Row(88, head)] if adds_up else []), *map(line, ranked)]


def _cells(row: Box) -> list[Box]:
    return row.cut_left(_NAME)[1].grid(len(_COLUMNS))
