from bot.controls.ops import OPS
from bot.messages.op import Op


def test_every_op_has_its_line_in_the_table():
    assert set(OPS) == set(Op)
