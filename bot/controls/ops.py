"""Every op, with its handler and its flags."""

from collections.abc import Awaitable, Callable
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto

from bot.controls import (
    boxes,
    finding,
    finished,
    history,
    leagues,
    learning,
    lessons,
    lines,
    lobby,
    options,
    personal,
    plans,
    play,
    playing_on,
    review,
    server,
    starting,
    stats,
    table,
)
from bot.controls.request import Request
from bot.messages.control import Control
from bot.messages.op import Op
from db.kinds import Status


class Among(Enum):
    """Where a command looks for its table, when its channel has none."""

    NONE = auto()
    OWN = auto()
    """The user's unfinished games."""
    MANAGED = auto()
    """For somebody with Manage Server the server's unfinished games, and otherwise their own."""
    FINISHED = auto()
    """The user's finished games."""


@dataclass(frozen=True)
class Handling:
    handler: Callable[[Request, Control], Awaitable[None]]
    among: Among = Among.OWN
    _: KW_ONLY
    opens_form: bool = False
    """Discord allows a form only as a first answer, so the press is not acknowledged before."""
    opens_anew: bool = False
    """Its button answers at the foot of the channel, since posts may have come after it."""
    is_move: bool = False
    """A command prefers the games that await its user, and a pick among them can go stale."""
    skips_finished: bool = False
    """A command does not mean its channel's game if that is over."""
    looks_back_from: tuple[Status, ...] = ()
    """Beside such a table, a command means the channel's game before it, if there was one."""


OPS = {
    # Playing
    Op.TURN: Handling(play.take_turn, opens_anew=True),
    Op.REFRESH: Handling(play.take_turn),
    Op.HAND: Handling(play.my_hand),
    Op.BOARD: Handling(play.show_board),
    Op.CLOSEUP: Handling(play.show_closeup),
    Op.SHOW: Handling(play.take_turn),
    Op.OPEN: Handling(play.open_menu),
    Op.BACK: Handling(play.open_menu),
    Op.ACT: Handling(play.act, is_move=True),
    Op.TYPE: Handling(lines.play_line, is_move=True),
    Op.CONFIRM: Handling(play.act, is_move=True),
    Op.FOLLOW: Handling(play.act, is_move=True),
    Op.PASS_ON: Handling(play.pass_until_my_turn, is_move=True),
    Op.UNDO: Handling(play.undo, is_move=True),
    Op.ORDERS: Handling(play.show_orders),
    Op.ORDER: Handling(play.give_order),
    Op.ORDER_HERE: Handling(play.give_order),
    # Planning
    Op.PLAN: Handling(plans.show),
    Op.PLAN_ACT: Handling(plans.lay),
    Op.PLAN_CONFIRM: Handling(plans.lay),
    Op.PLAN_FORM: Handling(plans.ask_line, opens_form=True),
    Op.PLAN_TYPE: Handling(plans.lay_line),
    Op.PLAN_UNDO: Handling(plans.take_back),
    Op.PLAN_KEEP: Handling(plans.keep),
    Op.PLAN_DROP: Handling(plans.drop),
    Op.PLAN_STOP: Handling(plans.set_stop),
    # Learning
    Op.RULES: Handling(learning.show_rules),
    Op.TOPIC: Handling(learning.show_topic),
    Op.WHY: Handling(learning.explain_prompt),
    Op.HINT: Handling(learning.give_hint),
    Op.LEARN: Handling(lessons.learn),
    Op.LESSON: Handling(lessons.open_menu),
    Op.LESSON_HELP: Handling(lessons.open_menu),
    Op.LESSON_ACT: Handling(lessons.answer),
    Op.PRACTISE: Handling(starting.after_lesson),
    # Looking back
    Op.LOG: Handling(history.show_log, looks_back_from=(Status.LOBBY,)),
    Op.EXPORT: Handling(
        history.export, Among.FINISHED, looks_back_from=(Status.LOBBY, Status.PLAYING)
    ),
    Op.HISTORY: Handling(finished.show_history),
    Op.FINISHED: Handling(finished.show),
    Op.REPLAY: Handling(finished.show_replay),
    Op.PLAY_ON: Handling(playing_on.offer),
    Op.PLAY_ON_START: Handling(playing_on.start),
    Op.CHART: Handling(finished.show_chart),
    Op.REVIEW: Handling(review.show),
    # Finding and opening a table
    Op.TABLES: Handling(finding.show_tables),
    Op.CALLS: Handling(finding.show_calls),
    Op.WATCH: Handling(finding.watch),
    Op.UNWATCH: Handling(finding.unwatch),
    Op.INVITATIONS: Handling(finding.set_invitations),
    Op.NEW: Handling(starting.choose),
    Op.DRAFT: Handling(starting.resume_draft),
    Op.FRIENDS: Handling(starting.with_friends),
    Op.SOLO: Handling(starting.against_computers),
    Op.ORGANISE: Handling(starting.for_others),
    Op.THREAD: Handling(starting.open_in_thread),
    Op.REMATCH: Handling(starting.rematch),
    # The lobby
    Op.START_SOLO: Handling(starting.start_solo),
    Op.SEATING: Handling(lobby.show_seating),
    Op.INVITE: Handling(lobby.invite),
    Op.DECLINE: Handling(lobby.decline),
    Op.UNSEAT: Handling(lobby.change_seating),
    Op.SIZE: Handling(lobby.change_seating),
    Op.HOLD: Handling(lobby.change_seating),
    Op.STEP_OUT: Handling(lobby.change_seating),
    Op.CLOSE: Handling(lobby.change_seating),
    Op.KEEP_OPEN: Handling(lobby.keep_open),
    Op.JOIN: Handling(lobby.join, Among.NONE),
    Op.SUBSTITUTE: Handling(lobby.join),
    Op.LEAVE: Handling(lobby.leave),
    Op.START: Handling(lobby.start, Among.NONE),
    Op.COMPUTER: Handling(lobby.change_seating),
    Op.DROP_COMPUTER: Handling(lobby.change_seating),
    Op.SIDE: Handling(lobby.pick_side),
    Op.ALIAS_FORM: Handling(lobby.ask_alias, opens_form=True),
    Op.ALIAS: Handling(lobby.set_alias),
    Op.OPTIONS: Handling(options.show_options),
    Op.OPTION: Handling(options.show_values),
    Op.OPTION_FORM: Handling(options.ask_option, opens_form=True),
    Op.SET: Handling(options.set_option),
    # The table
    Op.RESIGN_ASK: Handling(table.ask_to_resign),
    Op.RESIGN: Handling(table.resign),
    Op.CANCEL: Handling(table.cancel),
    Op.END_ASK: Handling(table.ask_to_end, Among.MANAGED),
    Op.END: Handling(table.end),
    Op.REMOVE: Handling(table.remove),
    Op.FORFEIT_ASK: Handling(table.ask_to_forfeit, Among.MANAGED),
    Op.FORFEIT: Handling(table.forfeit),
    Op.MOVE: Handling(table.move, Among.MANAGED, skips_finished=True),
    Op.VOTE: Handling(table.vote),
    Op.STAY: Handling(table.stay),
    Op.OFFER: Handling(table.offer_seat),
    Op.PAUSE: Handling(table.pause),
    Op.RESUME: Handling(table.resume, Among.MANAGED, skips_finished=True),
    Op.SNOOZE: Handling(table.snooze),
    # A server
    Op.SETUP: Handling(server.show_setup),
    Op.HOME: Handling(server.change_setup),
    Op.HOME_ONLY: Handling(server.change_setup),
    Op.MODERATORS: Handling(server.change_setup),
    Op.SERVER_GAMES: Handling(server.show_games),
    Op.SERVER_GAME: Handling(server.show_game),
    Op.REPOST: Handling(server.repost),
    Op.BOX_DEFAULT: Handling(boxes.make_default),
    # A league
    Op.LEAGUES: Handling(leagues.choose),
    Op.LEAGUE: Handling(leagues.show),
    Op.LEAGUE_STANDINGS: Handling(leagues.show_standings),
    Op.LEAGUE_GAMES: Handling(leagues.show_games),
    Op.LEAGUE_RULES: Handling(leagues.show_rules),
    Op.LEAGUE_JOIN: Handling(leagues.join),
    Op.LEAGUE_LEAVE: Handling(leagues.leave),
    Op.LEAGUE_WITHDRAW_ASK: Handling(leagues.ask_to_withdraw),
    Op.LEAGUE_WITHDRAW: Handling(leagues.leave),
    Op.LEAGUE_START: Handling(leagues.start),
    Op.LEAGUE_CANCEL_ASK: Handling(leagues.ask_to_cancel),
    Op.LEAGUE_CANCEL: Handling(leagues.cancel),
    Op.LEAGUE_PLACE: Handling(leagues.ask_for_places),
    Op.LEAGUE_CORRECT: Handling(leagues.correct),
    # One person
    Op.GAMES: Handling(personal.show_games),
    Op.STATS: Handling(stats.show),
    Op.SHARE_STATS: Handling(stats.share),
    Op.FORGET_ASK: Handling(personal.ask_to_forget),
    Op.FORGET: Handling(personal.forget),
}
