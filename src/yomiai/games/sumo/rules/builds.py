"""Three plain entries for a wrestler, which need no model. Our editors offer the advisor's in their place."""

from msgspec import Struct

from yomiai.games.sumo.rules.figures import Figures
from yomiai.games.sumo.rules.lineups import Digits, repaired, spread
from yomiai.games.sumo.rules.state import Entry, Wrestler
from yomiai.games.sumo.rules.strategies import LETTERS, ON_ONE_COLUMN, cost
from yomiai.games.sumo.rules.terms import COLUMNS, SALARIED, division_of


class Build(Struct, frozen=True):
    """Worded by `sumo.build.KEY` and `sumo.build.KEY.about`."""

    key: str
    entry: Entry


def builds_for(wrestler: Wrestler, figures: Figures, offered: str = LETTERS) -> tuple[Build, ...]:
    def build(key: str, strong_columns: int, wishes: str = "") -> Build:
        digits = _lineup(wrestler, strong_columns, figures)
        strongest = sorted(range(COLUMNS), key=lambda column: -digits[column])[:strong_columns]
        wishes = wishes or "".join(ON_ONE_COLUMN[column] for column in strongest * 2)
        wishes = "".join(letter for letter in wishes if letter in offered)
        return Build(key, Entry(digits, "".join(sorted(affordable(wishes, wrestler.points, figures)))))

    # The late strategies never come into play in makushita's short basho.
    late = "hupg" if division_of(wrestler.title) not in SALARIED else "tsqh"
    return build("steady", 5), build("power", 3), build("closer", 4, late)


def _lineup(wrestler: Wrestler, strong_columns: int, figures: Figures) -> Digits:
    total, weak = figures.total(wrestler.title), (figures["entry.lowest"],) * (COLUMNS - strong_columns)
    digits = repaired(spread(total - sum(weak), strong_columns) + weak, total, figures)
    turn = wrestler.serial % COLUMNS  # so that two people who tap the same build seldom tie
    return digits[turn:] + digits[:turn]


def affordable(wishes: str, points: int, figures: Figures) -> str:
    taken = ""
    for letter in wishes:
        if len(taken) < figures["entry.strategies"] and cost(taken + letter, figures) <= points:
            taken += letter
    return taken
