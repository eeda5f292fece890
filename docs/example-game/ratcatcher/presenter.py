from ratcatcher.game import View
from render import Picture, kit
from render.kit import theme
from render.menu import Focus, Label
from render.presenter import Presenter
from render.voice import Voice
from rules.values import Action


class RatcatcherPresenter(Presenter[View]):
    key = "ratcatcher"

    def board(self, view: View, voice: Voice, focus: Focus = ()) -> Picture:
        canvas = kit.page(1080, 164 + 130 * len(view.scores), theme.CANDLE)
        title, catch = voice("ratcatcher-name"), voice("ratcatcher-catch", count=view.caught)
        area = kit.header(canvas, voice, title, catch, "dice", theme.CANDLE)
        for seat, score in enumerate(view.scores):
            row, area = area.cut_top(114, gap=16)
            kit.plate(canvas, row, lit=seat == view.turn.seat)
            number, name = row.inset(16).cut_right(160)
            kit.player(canvas, voice, seat, name)
            canvas.text(str(score), number, theme.NUMBER)
        return canvas.picture(voice.listed(self.board_lines(view, voice)))

    def board_lines(self, view: View, voice: Voice, focus: Focus = ()) -> list[str]:
        scores = [
            voice("ratcatcher-standing", seat=voice.name(seat), score=score)
            for seat, score in enumerate(view.scores)
        ]
        return [*scores, voice("ratcatcher-catch", count=view.caught)]

    def prompt(self, view: View, voice: Voice, focus: Focus = ()) -> str:
        return voice("ratcatcher-prompt", count=view.caught)

    def situation(self, view: View, voice: Voice) -> str:
        return voice("ratcatcher-situation", seat=voice.name(view.turn.seat))

    def label(self, view: View, action: Action, voice: Voice) -> Label:
        return Label(voice(f"ratcatcher-verb-{action.verb}"), button="main")
