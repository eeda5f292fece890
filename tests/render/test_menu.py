from render.menu import grouped
from rules.values import Action


def actions(*verbs, each):
    return [Action(verb, (str(number),)) for verb in verbs for number in range(each)]


def test_actions_that_fit_one_menu_are_offered_whole():
    assert grouped(actions("a", "b", each=12), ()) == actions("a", "b", each=12)


def test_more_are_grouped_by_their_next_word_and_a_group_of_one_is_its_action():
    offered = [*actions("a", "b", each=13), Action("end")]
    assert grouped(offered, ()) == [("a",), ("b",), Action("end")]
    assert grouped(offered, ("b",)) == actions("b", each=13)


def test_a_lone_group_is_opened_even_if_it_must_be_paged():
    assert grouped(actions("a", each=60), ()) == actions("a", each=60)
