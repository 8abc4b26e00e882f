"""The Rules page: every rule that decides a bout or a rank, with the league's own figures."""

from typing import Any

from yomiai.games.sumo.career.promotion import MOST_AT_THE_TOP
from yomiai.games.sumo.rules.figures import decimal
from yomiai.games.sumo.rules.prizes import FEWEST_TECHNIQUES
from yomiai.games.sumo.rules.strategies import LETTERS, RETIRE, cost
from yomiai.games.sumo.rules.terms import AGES, TITLES, lowest_title
from yomiai.games.sumo.rules.words import change_text, strategy_about, strategy_name
from yomiai.league.model import League
from yomiai.league.publish.bouts import number
from yomiai.league.wording import Wording

# Each section's rules, in order. The words are `league.rules.SECTION.RULE`.
SECTIONS = {
    "entry": ("digits", "points", "holds", "missing"),
    "bout": ("apply", "columns", "tiebreak", "rank"),
    "age": ("serial", "change", "injury", "retirement"),
    "strategies": ("copies", "conditions"),
    "pairing": ("once", "order", "small"),
    "cups": ("most", "playoff", "prizes", "giant_killer", "fighting_spirit", "technique"),
    "banzuke": ("moves", "losers", "one", "vacancy", "sanyaku", "ozeki", "yokozuna", "recruits", "bots"),
}
TECHNIQUES = (
    "yoritaoshi", "isamiashi", "utchari", "uwatenage", "hatakikomi", "tsukidashi", "oshidashi", "tsuridashi",
    "yorikiri",
)  # fmt: skip


def _signed(hundredths: int) -> str:
    return "+" * (hundredths > 0) + number(hundredths)


def rules_of(league: League, words: Wording) -> dict[str, Any]:
    """The values for `figures.html`."""
    state, figures, say = league.state, league.state.figures, words.text
    quoted: dict[str, Any] = {
        key.partition(".")[2]: value
        for key, value in figures.values.items()
        if key.startswith(("entry.", "promotion.", "basho."))
    }
    quoted |= {"top": MOST_AT_THE_TOP, "kinds": FEWEST_TECHNIQUES, "days": figures.days}
    present = {wrestler.title for wrestler in state.wrestlers} | set(TITLES[:4])
    dated = [(state.date, state.changes), *((a.date, a.changes) for a in league.annals[::-1])]
    return {
        "sections": {
            section: [words.say(f"league.rules.{section}.{rule}", **quoted) for rule in rules]
            for section, rules in SECTIONS.items()
        },
        "titles": [
            (
                words.word(f"sumo.title.{title}"),
                figures.total(title),
                decimal(figures[f"title.{title}.factor"]),
            )
            for title in TITLES
            if title in present
        ],
        "ages": [
            (
                words.word(f"sumo.age.{age}"),
                _signed(figures[f"age.{age}.change"]),
                figures[f"age.{age}.points"],
                f"{figures[f'age.{age}.share']}%",
                *(f"{decimal(figures[f'age.{age}.{chance}'])}%" for chance in ("injury", "retirement")),
            )
            for age in AGES
        ]
        + [
            (
                words.word("sumo.age.injured"),
                _signed(figures["injured.change"]),
                figures["injured.points"],
                *"–––",
            )
        ],
        "divisions": [
            (
                words.word(f"sumo.division.{division}"),
                len(members),
                figures.bouts(lowest_title(division)),
                figures[f"division.{division}.step"],
            )
            for division, members in state.divisions().items()
        ],
        "strategies": [
            (letter, say(strategy_name(letter)), say(strategy_about(letter, figures)), cost(letter, figures))
            for letter in LETTERS + RETIRE
        ],
        "techniques": TECHNIQUES,
        "changes": [(date, [say(change_text(c)) for c in changes]) for date, changes in dated if changes],
    }
