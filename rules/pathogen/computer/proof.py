"""Forced wins, proved against every defence. An evaluation only says what to try first.

A win *within* so many turns counts the winner's own, and any in which it is skipped.
"""

from collections.abc import Iterable, Sequence

from rules.pathogen.computer import fitted, turns
from rules.pathogen.computer.budget import Budget
from rules.pathogen.computer.nodes import Node


class Prover:
    """Each answer is exact, unless the work runs out, which raises `Spent`."""

    def __init__(self, work: int) -> None:
        self.budget = Budget(work)
        self._known: dict[tuple[Node, int], bool] = {}

    def soonest_win(self, node: Node, depth: int) -> int | None:
        return next((within for within in range(1, depth + 1) if self.wins(node, within)), None)

    def soonest_lost(self, choices: Sequence[Node], depth: int) -> Node | None:
        """Of the nodes that a side's turns lead to, one from which it wins soonest, if any.

        The depth counts the turn that led there.
        """
        for within in range(1, depth):
            for node in choices:
                if self.loses(node, within):
                    return node
        return None

    def wins(self, node: Node, within: int) -> bool:
        """Whether the side to play can force a win."""
        if within == 1:
            self.budget.spend(1)
            return turns.wins_at_once(node)
        if (node, within) not in self._known:
            self._known[node, within] = self.wins(node, within - 1) or self._forces(node, within)
        return self._known[node, within]

    def loses(self, node: Node, within: int) -> bool:
        """Whether the rival can force a win, whatever the side to play does."""
        self.budget.spend(1)
        if within == 0 or (within == 1 and not turns.is_a_turn_away(node, 1 - node.seat)):
            return False
        defences = self._following(node)
        if within > 1:
            if self.wins(node, 1):
                return False
            defences = self.likeliest_first(defences)
        is_lost = False
        for defence in defences:
            if not (is_lost := self.wins(defence, within)):
                break
        # Most nodes have a defence, so the side's own win is looked for last.
        return is_lost and not self.wins(node, 1)

    def likeliest_first(self, nodes: Iterable[Node]) -> list[Node]:
        listed = list(nodes)
        self.budget.spend(len(listed))
        return sorted(listed, key=fitted.shipped().worth, reverse=True)

    def _forces(self, node: Node, within: int) -> bool:
        attacks = self._following(node)
        if within > 2:
            attacks = self.likeliest_first(attacks)
        return any(self.loses(attack, within - 1) for attack in attacks)

    def _following(self, node: Node) -> Iterable[Node]:
        """Nothing follows a draw."""
        if turns.is_out_of_turns(node):
            return
        is_skipped = True
        for following in turns.successors(node):
            is_skipped = False
            yield following
        if is_skipped and (passed := turns.skipped(node)):
            yield passed
