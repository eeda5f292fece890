"""The names of what a control can do. `bot/controls/ops.py` gives each its handler and flags.

Posted controls stay in channels for good, so an op keeps its value and its meaning.
"""

from enum import StrEnum


class Op(StrEnum):
    # Playing
    TURN = "turn"
    REFRESH = "refresh"
    HAND = "hand"
    BOARD = "board"
    CLOSEUP = "closeup"
    SHOW = "show"
    OPEN = "open"
    BACK = "back"
    ACT = "act"
    TYPE = "type"
    CONFIRM = "confirm"
    FOLLOW = "follow"
    PASS_ON = "pass-on"
    UNDO = "undo"
    ORDERS = "orders"
    ORDER = "order"
    ORDER_HERE = "order-here"

    # Planning
    PLAN = "plan"
    PLAN_ACT = "plan-act"
    PLAN_CONFIRM = "plan-confirm"
    PLAN_FORM = "plan-form"
    PLAN_TYPE = "plan-type"
    PLAN_UNDO = "plan-undo"
    PLAN_KEEP = "plan-keep"
    PLAN_DROP = "plan-drop"
    PLAN_STOP = "plan-stop"

    # Learning
    RULES = "rules"
    TOPIC = "topic"
    WHY = "why"
    HINT = "hint"

    # Looking back
    LOG = "log"
    EXPORT = "export"

    # Finding and opening a table
    TABLES = "tables"
    CALLS = "calls"
    WATCH = "watch"
    UNWATCH = "unwatch"
    INVITATIONS = "invitations"
    NEW = "new"
    DRAFT = "draft"
    FRIENDS = "friends"
    SOLO = "solo"
    ORGANISE = "organise"
    THREAD = "thread"
    REMATCH = "rematch"

    # The lobby
    START_SOLO = "start-solo"
    SEATING = "seating"
    INVITE = "invite"
    DECLINE = "decline"
    UNSEAT = "unseat"
    SIZE = "size"
    HOLD = "hold"
    STEP_OUT = "step-out"
    CLOSE = "close"
    KEEP_OPEN = "keep-open"
    JOIN = "join"
    SUBSTITUTE = "substitute"
    LEAVE = "leave"
    START = "start"
    COMPUTER = "computer"
    DROP_COMPUTER = "drop-computer"
    SIDE = "side"
    ALIAS_FORM = "alias-form"
    ALIAS = "alias"
    OPTIONS = "options"
    OPTION = "option"
    OPTION_FORM = "option-form"
    SET = "set"

    # The table
    RESIGN_ASK = "resign-ask"
    RESIGN = "resign"
    CANCEL = "cancel"
    END_ASK = "end-ask"
    END = "end"
    REMOVE = "remove"
    FORFEIT_ASK = "forfeit-ask"
    FORFEIT = "forfeit"
    MOVE = "move"
    VOTE = "vote"
    STAY = "stay"
    OFFER = "offer"
    PAUSE = "pause"
    RESUME = "resume"
    SNOOZE = "snooze"

    # A server
    SETUP = "setup"
    HOME = "home"
    HOME_ONLY = "home-only"
    MODERATORS = "moderators"
    SERVER_GAMES = "server-games"
    SERVER_GAME = "server-game"
    REPOST = "repost"
    BOX_DEFAULT = "box-default"

    # A league
    LEAGUES = "leagues"
    LEAGUE = "league"
    LEAGUE_STANDINGS = "league-standings"
    LEAGUE_GAMES = "league-games"
    LEAGUE_RULES = "league-rules"
    LEAGUE_JOIN = "league-join"
    LEAGUE_LEAVE = "league-leave"
    LEAGUE_WITHDRAW_ASK = "league-withdraw-ask"
    LEAGUE_WITHDRAW = "league-withdraw"
    LEAGUE_START = "league-start"
    LEAGUE_CANCEL_ASK = "league-cancel-ask"
    LEAGUE_CANCEL = "league-cancel"
    LEAGUE_PLACE = "league-place"
    LEAGUE_CORRECT = "league-correct"

    # One person
    GAMES = "games"
    STATS = "stats"
    SHARE_STATS = "share-stats"
    FORGET_ASK = "forget-ask"
    FORGET = "forget"
