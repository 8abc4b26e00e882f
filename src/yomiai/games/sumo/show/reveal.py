"""Turns each step's events into beats. The ceremony crowns wrestlers; the podium then ranks the stables."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec.structs import replace

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.acts import ACT_DAYS
from yomiai.games.sumo.rules.state import Championship, Crowned, Entered, Event, Fought, Opened, State
from yomiai.games.sumo.rules.words import change_text, heading_of, name_text
from yomiai.games.sumo.show.bout import playoff_beats
from yomiai.games.sumo.show.day import day_beats
from yomiai.games.sumo.show.nemesis import day_warnings, opening_warnings
from yomiai.games.sumo.show.news import news_beats
from yomiai.games.sumo.show.scenes import Board, Card, Contender, Contenders, Occasion, cards_of

LINES_A_PAGE = 6


def show(before: State, events: Sequence[Event], after: State) -> tuple[Beat, ...]:
    beats: list[Beat] = []
    for event in events:
        match event:
            case Opened():
                beats += [*_changed_figures(after), *news_beats(after), _banzuke(after)]
                beats += opening_warnings(after)
            case Entered():
                beats.append(_entries(after, event))
            case Fought():
                beats += [*day_warnings(before, event), *day_beats(before, event, after)]
            case Crowned():
                *closing, last = _closing(after)
                beats += [replace(beat, finale=True) for beat in (*closing, replace(last, settled=True))]
    return tuple(beats)


def _peoples_cards(state: State) -> tuple[Card, ...]:
    return cards_of(state, tuple(w for stable in state.stables[: state.people] for w in state.team(stable)))


def _changed_figures(state: State) -> Iterator[Beat]:
    for start in range(0, len(state.changes), LINES_A_PAGE):
        lines = tuple(map(change_text, state.changes[start : start + LINES_A_PAGE]))
        caption, scene = (text("sumo.say.figures"), *lines), Board(heading_of(state), lines)
        yield Beat("figures", 4 + 2 * len(lines), caption, scene, "news", settled=True, hold=True)


def _banzuke(state: State) -> Beat:
    scene = Board(heading_of(state), cards=_peoples_cards(state))
    return Beat(
        "banzuke",
        3 if state.acts else 6,
        (text("sumo.say.banzuke", basho=scene.heading),),
        scene,
        "taiko",
        settled=True,
    )


def _entries(state: State, entered: Entered) -> Beat:
    # Between acts, keeping an entry is a choice like any other.
    late = tuple(seat for seat in entered.missing if seat < state.people and not state.day)
    said = text("sumo.say.act", act=state.day // ACT_DAYS + 1) if state.day else text("sumo.say.entered")
    who = late if len(late) < 4 else text("list.players", count=len(late))
    caption = (said, *([text("sumo.say.no_entry", who=who)] if late else []))
    scene = Board(heading_of(state), cards=_peoples_cards(state))
    return Beat("entries", 2 + len(caption), caption, scene, "stamp", settled=True)


def _closing(state: State) -> Iterator[Beat]:
    """Yields the closing beats: the people's results, and a ceremony for each cup or prize they are in.

    The bots' cups and prizes are only listed, on one board.
    """
    heading = heading_of(state)
    others: list[Text] = []
    scene = Board(heading, cards=_peoples_cards(state))
    yield Beat("results", 5, (text("sumo.say.results", basho=heading),), scene, "taiko", hold=True)
    for won in reversed(state.championships):
        if any(map(state.is_persons, (won.champion, *won.playoff))):
            yield from _ceremony(state, won)
        else:
            others.insert(0, _champion_text(state, won))
    for prize in state.prizes:
        own, award = state.wrestlers[prize.wrestler], text(f"award.{prize.kind}")
        said = text("sumo.say.prize", prize=award, name=name_text(own.name))
        if state.is_persons(prize.wrestler):
            yield Beat(
                "prize", 3, (said,), Occasion(own.name, own.look, own.stable, own.title, award), "coin"
            )
        else:
            others.append(said)
    if others:
        yield Beat("honours", 5, (text("sumo.say.honours"),), Board(heading, tuple(others)), "crowd")


def _champion_text(state: State, won: Championship) -> Text:
    division, name = text(f"sumo.division.{won.division}"), name_text(state.wrestlers[won.champion].name)
    wins, losses = state.wins(won.champion), state.records[won.champion].count("L")
    return text("sumo.say.champion", division=division, name=name, wins=wins, losses=losses)


def _ceremony(state: State, won: Championship) -> Iterator[Beat]:
    cards = cards_of(state, tuple(sorted(won.playoff)) or (won.champion,))
    digits = {card.wrestler: state.entries[card.wrestler].digits for card in cards}
    contenders = tuple(Contender(c, digits[c.wrestler], prod(digits[c.wrestler])) for c in cards)
    division, caption = text(f"sumo.division.{won.division}"), [_champion_text(state, won)]
    top, scene = won.division == "makuuchi", Contenders(won.division, contenders, won.champion)
    if won.playoff:
        said = text("sumo.say.playoff", division=division, count=len(cards))
        yield Beat("playoff", 3, (said,), Contenders(won.division, contenders, None), "gong")
        best, second = (prod(digits[wrestler]) for wrestler in won.playoff[:2])
        why = text("sumo.say.playoff_product" if best > second else "sumo.say.playoff_rank", product=best)
        if top or any(map(state.is_persons, won.playoff[:2])):
            yield from playoff_beats(state, won.playoff[0], won.playoff[1], why)
        else:
            caption.append(why)
    yield Beat("champion", 6 if top else 4, tuple(caption), scene, "fanfare" if top else "crowd", hold=top)
