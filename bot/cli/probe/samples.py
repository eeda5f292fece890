"""One message of each kind. Their controls belong to no game, so a press changes nothing."""

from dataclasses import replace

from bot.cli.output import VOICE
from bot.messages import message as limits
from bot.messages.control import LONGEST_ID, Control
from bot.messages.message import (
    Button,
    DropDown,
    Embed,
    Entry,
    Message,
    Picker,
    Row,
    Upload,
    board_upload,
    size,
)
from bot.messages.op import Op
from bot.tables.samples import sample_view
from render import PRESENTERS, gallery, replay
from render.picture import LONGEST_ALT

_LONGEST_LABEL = 80
_LONGEST_ENTRY = 100
_GAPS = 5
"""The characters that a private reply keeps for the line breaks between its parts."""
_MOST_PANEL_ROWS = 7
"""With two texts, they make `ALL_COMPONENTS`."""


class Samples:
    def __init__(self, heading: str, bot_id: int) -> None:
        key, presenter = next(iter(PRESENTERS.items()))
        board = gallery.board(presenter, sample_view(key), VOICE)
        self._board = board_upload(board)
        self._gif = Upload("replay.gif", replay.animation([board, board]), VOICE("replay-alt"))
        self.words = Message(VOICE, [heading])
        self.post = replace(
            self.words,
            # The bot's own mention shows whether pings are held back, and could wake nobody.
            story=[VOICE("probe-sample", bot=f"<@{bot_id}>")],
            uploads=[self._board],
            rows=[_buttons(0, 3), _list(1, 2), Picker("users", VOICE("probe-label"), _control(2))],
        )

    @property
    def files(self) -> Message:
        return replace(self.words, uploads=[self._gif, _record()])

    @property
    def longest_post(self) -> Message:
        return replace(
            self.words,
            story=[_filler(limits.CONTENT - size(self.words.content) - len("\n\n"))],
            embeds=[Embed(_filler(limits.EMBED)), Embed(_filler(limits.ALL_EMBEDS - limits.EMBED))],
            uploads=[replace(self._board, alt=_filler(LONGEST_ALT))],
            rows=_fullest_rows(limits.ROWS),
        )

    @property
    def panel(self) -> Message:
        pickers = [
            Picker("roles", VOICE("probe-label"), _control(3)),
            Picker("places", VOICE("probe-label"), _control(4)),
        ]
        return replace(
            self.post,
            uploads=[self._board, _record()],
            foot=[VOICE("probe-label")],
            rows=[*self.post.rows, *pickers],
        )

    @property
    def longest_panel(self) -> Message:
        rest = _filler(limits.ALL_TEXT - size(self.words.content) - _GAPS)
        return replace(self.words, foot=[rest], rows=_fullest_rows(_MOST_PANEL_ROWS))


def _fullest_rows(count: int) -> list[Row]:
    full = [_buttons(row, limits.ROW_WIDTH, _filler(_LONGEST_LABEL)) for row in range(count - 1)]
    return [_list(count, limits.LIST_SIZE, _filler(_LONGEST_ENTRY)), *full]


def _buttons(row: int, count: int, label: str = "") -> list[Button]:
    label = label or VOICE("probe-label")
    return [Button(label, _control(row, n), "plain" if n else "main", "▶️") for n in range(count)]


def _list(row: int, count: int, label: str = "") -> DropDown:
    label = label or VOICE("probe-label")
    return DropDown(label, [Entry(label, _control(row, n), label, "🃏") for n in range(count)])


def _control(row: int, number: int = 0) -> Control:
    room = LONGEST_ID - len(str(Control(Op.CANCEL)))
    return Control(Op.CANCEL, arg=f"{row}-{number}-".ljust(room, "x"))


def _record() -> Upload:
    return Upload("record.json", b"{}")


def _filler(length: int) -> str:
    """It ends in no space, which Discord would strip."""
    return ("疫 é " * length)[: length - 1] + "."
