"""Every next banzuke of a league is fair, as the independent checker has it."""

import pytest

from tests.league.checker import LeagueChecker
from tests.league.support import roster_of
from yomiai.league.verifying import verify_league


def ranked_roster(*titles):
    """Sixty wrestlers, the last of them with these titles."""
    heading, *rows = roster_of(60, 20).splitlines()
    ranks = [""] * (60 - len(titles)) + list(titles)
    return "\n".join([f"{heading},rank", *(f"{row},{rank}" for row, rank in zip(rows, ranks, strict=True))])


@pytest.mark.parametrize(
    ("titles", "figures"),
    [
        ((), ""),
        (("sandanme",) * 9 + ("jonidan",) * 5 + ("jonokuchi",) * 3, ""),
        (("jonidan",) * 4, ""),
        (("sandanme",) * 6, "age.prime.retirement = 90\nage.young.retirement = 90"),
    ],
)
def test_the_rules_hold_and_no_division_vanishes(organiser, titles, figures):
    own, checker = organiser(ranked_roster(*titles)), LeagueChecker()
    own.amend(figures)
    for _ in range(5):
        checker.check(state := own.fight())
        verify_league(own.league)
        assert set(titles) <= {wrestler.title for wrestler in state.wrestlers}
    assert own.league.size == 60


def test_a_lower_division_follows_its_changed_figure(organiser):
    own = organiser(roster_of(200, 40))
    own.amend("division.sandanme.size = 40")
    own.fight()
    verify_league(own.league)
    assert len(own.league.state.divisions()["sandanme"]) == 40 and own.league.size == 200
