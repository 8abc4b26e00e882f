"""Names, ranks and strategies as texts for either language."""

from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.bout import Modifier
from yomiai.games.sumo.rules.figures import Figures, decimal, figures_of, spelled
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Change, Date, Goal, Notice, Stable, State, Wrestler
from yomiai.games.sumo.rules.strategies import ON_ONE_COLUMN, RETIRE
from yomiai.games.sumo.rules.terms import TITLES, Rank, Title


def name_text(name: Name) -> Text:
    return text("sumo.shikona", kanji=name.kanji, romaji=name.romaji) if name.kanji else text("sumo.unnamed")


def wrestler_text(state: State, index: int) -> Text:
    """Returns his ring name. In a family basho he goes by his owner's name until he is given one."""
    name, seat = state.wrestlers[index].name, state.seat_of(index)
    if name.kanji:
        return name_text(name)
    return text("sumo.duel.partner") if seat is None else text("sumo.duel.player", who=(seat,))


def stable_text(stable: Stable) -> Text:
    if stable.name:
        return text("sumo.stable", name=name_text(stable.name))
    return text("sumo.stable.away") if stable.seat is None else text("sumo.stable.of", who=(stable.seat,))


def rank_text(rank: Rank) -> Text:
    side, title = text(f"sumo.side.{rank.side}"), text(f"sumo.title.{rank.title}")
    if rank.title in TITLES[4:]:
        return text("sumo.rank.numbered", side=side, title=title, number=rank.number)
    return text("sumo.rank", side=side, title=title)


def date_text(date: Date | None) -> Text:
    if date is None:
        return text("sumo.basho.party")
    return text("sumo.date", year=date.year, basho=text(f"sumo.basho.{date.basho}"))


def heading_of(state: State) -> Text:
    return text("sumo.basho.family") if state.duel or state.acts else date_text(state.date)


def notice_text(notice: Notice) -> Text:
    name = name_text(notice.name)
    if notice.title in TITLES[:2] and notice.kind in ("retired", "resigned", "injured"):
        name = text("sumo.titled", title=text(f"sumo.title.{notice.title}"), name=name)
    return text(f"sumo.news.{notice.kind}", name=name)


def goal_text(goal: Goal, title: Title) -> Text:
    place = text("sumo.goal.makuuchi" if title == "maegashira" else f"sumo.title.{title}")
    return text(
        f"sumo.goal.{goal.kind}", wins=goal.wins, **({"place": place} if goal.kind == "keeps" else {})
    )


def purse_text(wrestler: Wrestler) -> Text | None:
    if not wrestler.purse:
        return None
    had, spent, saved = wrestler.purse
    parts = {"kept": had - spent, "grant": wrestler.points - (had - spent + saved), "points": wrestler.points}
    return text("sumo.purse.saved", saved=saved, **parts) if saved else text("sumo.purse", **parts)


def day_text(day: int, figures: Figures) -> Text:
    if day == figures.days:
        return text("sumo.day.final")
    return text("sumo.day.first") if day == 1 else text("sumo.day", day=day)


def strategy_name(letter: str) -> Text:
    return text(f"sumo.strategy.{letter}")


def strategy_about(letter: str, figures: Figures) -> Text:
    if letter == RETIRE:
        return text("sumo.strategy.1.about")
    own = {
        n: spelled(f"strategy.{letter}.{n}", v) for n, v in figures.strategies[letter].items() if n != "cost"
    }
    if letter in ON_ONE_COLUMN:
        return text("sumo.strategy.column.about", column=ON_ONE_COLUMN.index(letter) + 1, **own)
    return text(f"sumo.strategy.{letter}.about", **own)


def glossary() -> list[tuple[Text, Text]]:
    figures = figures_of()
    return [
        (strategy_name(letter), strategy_about(letter, figures)) for letter in (*figures.strategies, RETIRE)
    ]


def modifier_text(modifier: Modifier) -> Text:
    source = modifier.source
    name = strategy_name(source) if len(source) == 1 else text(f"sumo.age.{source}")
    if modifier.copies > 1:
        name = text("sumo.copies", name=name, copies=modifier.copies)
    amount = ("+" if modifier.amount > 0 else "−") + decimal(abs(modifier.amount))
    if source in tuple(ON_ONE_COLUMN):
        return text("sumo.modifier.column", name=name, amount=amount, column=ON_ONE_COLUMN.index(source) + 1)
    return text(
        "sumo.modifier.tiebreak" if modifier.tiebreak else "sumo.modifier.all", name=name, amount=amount
    )


def change_text(change: Change) -> Text:
    section, _, figure = change.key.rpartition(".")
    label = text(f"sumo.figure.{figure}")
    if "." in section or section == "injured":
        subject = text("sumo.age.injured" if section == "injured" else f"sumo.{section}")
        label = text("sumo.figure.of", subject=subject, figure=label)
    elif change.key == "party.points":
        label = text("sumo.figure.of", subject=date_text(None), figure=label)
    old, new = spelled(change.key, change.old), spelled(change.key, change.new)
    return text("sumo.say.change", figure=label, old=old, new=new)
