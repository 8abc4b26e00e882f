"""What each strategy does in one bout."""

from collections.abc import Mapping
from string import ascii_lowercase

from msgspec import Struct

from yomiai.games.sumo.rules.figures import UNIT, Figures
from yomiai.games.sumo.rules.lineups import Digits
from yomiai.games.sumo.rules.terms import SALARIED, TITLES, Age, Title, division_of

LETTERS = ascii_lowercase
RETIRE = "1"
SAVINGS = "z"
ON_ONE_COLUMN = "bcdef"
ON_TIEBREAK = "ao"
UNCONDITIONAL = "a" + ON_ONE_COLUMN
ON_THE_RIVAL = "klmrw"
PURPOSES = {
    "column": ON_ONE_COLUMN,
    "winning": "ghnpuxy",
    "losing": "ijstv",
    "always": "aoq",
    "rival": ON_THE_RIVAL,
    "career": SAVINGS + RETIRE,
}


class Fighter(Struct, frozen=True):
    """Everything about a wrestler that can affect one bout."""

    digits: Digits
    title: Title
    position: int  # 1 is the top of the banzuke
    age: Age
    stable: int | str
    injured: bool = False
    strategies: str = ""
    record: str = ""  # W and L, oldest first
    kinboshi: bool = False  # won a gold star yesterday


def effect(letter: str, own: Fighter, rival: Fighter, final_day: bool, figures: Figures) -> int:
    """Returns what one copy of a strategy adds in this bout, in hundredths."""
    figure, record = figures.strategies[letter], own.record
    match letter:
        case "a":
            return figure["tiebreak"] * UNIT
        case "o":
            return figure["tiebreak"] * UNIT * (record.count("W") // figure["wins"])
        case "g" | "n":
            hot, cold = record.endswith("W" * figure["wins"]), record.endswith("L" * figure["losses"])
        case "x" | "y":
            hot, cold = "W" * figure["wins"] in record, "L" * figure["losses"] in record
        case "u":
            hot, cold = "L" not in record, "L" in record
        case "z":
            return 0
        case _:
            return figure["gain"] * _times(letter, figure, own, rival, final_day, figures)
    return hot * figure["gain"] - cold * figure["drop"]


def _times(
    letter: str, figure: Mapping[str, int], own: Fighter, rival: Fighter, final_day: bool, figures: Figures
) -> int:
    """How many times over a strategy that has no drawback gives its gain."""
    wins, losses = own.record.count("W"), own.record.count("L")
    match letter:
        case "h":
            return wins >= figures.majority(own.title)
        case "i" | "j":
            return losses == figure["losses"]
        case "k":
            return TITLES.index(rival.title) < TITLES.index(own.title)
        case "l":
            return TITLES.index(rival.title) > TITLES.index(own.title)
        case "m":
            return own.kinboshi
        case "p":
            return wins // figure["wins"]
        case "q":
            return len(own.record) + 1 >= figure["bout"]
        case "r":
            return own.stable == rival.stable
        case "s" | "t":
            return (wins, losses) == (figure["wins"], figure["losses"])
        case "v":
            return losses if final_day and division_of(own.title) in SALARIED else 0
        case "w":
            return rival.age == "rookie" and not rival.injured
    return letter in ON_ONE_COLUMN


def cost(strategies: str, figures: Figures) -> int:
    return sum(figures.strategies[letter]["cost"] for letter in strategies if letter != RETIRE)


def savings(strategies: str, wins: int, figures: Figures) -> int:
    """The points that `z` pays after the basho."""
    figure = figures.strategies[SAVINGS]
    return strategies.count(SAVINGS) * figure["points"] if wins and wins % figure["wins"] == 0 else 0
