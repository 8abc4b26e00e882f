import pytest

from yomiai.client.address import read_address
from yomiai.core.names import checked_name, name_key
from yomiai.core.text import Refusal, render, text


@pytest.mark.parametrize("blank", "\ufffc\ufff8\u2065\u180e\u3164\U000e0080\U0001d159\ufe0f")
def test_whatever_draws_as_nothing_counts_as_nothing(blank):
    assert name_key(f"A{blank}") == name_key("a")
    with pytest.raises(Refusal, match="name"):
        checked_name(blank)


def test_a_right_to_left_name_is_isolated_and_no_other():
    winners = text("ui.winner.many", who=(0, 1))
    assert render(winners, "en", ["דנה", "花"]).startswith("\u2068דנה\u2069 and 花 ")


def test_an_address_may_have_leading_zeros():
    assert read_address("192.168.010.005:8422")[0] == "192.168.10.5:8422"
