"""The news before a basho. Big promotions and retirements get a scene, and the rest a front page."""

from collections import Counter
from collections.abc import Iterator

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.sumo.rules.headlines import GREAT, RETIREMENTS, by_importance, weight
from yomiai.games.sumo.rules.state import Notice, State
from yomiai.games.sumo.rules.terms import Title
from yomiai.games.sumo.rules.words import heading_of, notice_text
from yomiai.games.sumo.show.scenes import Board, Occasion

MOST_TOLD = 5  # the rest are only counted
COUNTED = ("injured", "recruit")
MOST_OCCASIONS = 4
PROMOTIONS: dict[str, Title] = {
    "yokozuna": "yokozuna",
    "ozeki": "ozeki",
    "makuuchi": "maegashira",
    "juryo": "juryo",
}


def news_beats(state: State) -> Iterator[Beat]:
    if not state.notices:
        return
    peoples = {stable.id for stable in state.stables if stable.member is not None}
    ours = [place for place in range(len(state.wrestlers)) if state.is_persons(place)]
    places = {wrestler.name: place for place, wrestler in enumerate(state.wrestlers)}

    def distance(notice: Notice) -> int:
        """How many places its wrestler is from a person's. Near neighbours will soon be opponents."""
        if notice.stable in peoples:
            return 0
        place = places.get(notice.name, 2 * len(places))
        return min((abs(place - own) for own in ours), default=1)

    notices = by_importance(sorted(state.notices, key=distance), peoples)
    great = [notice for notice in notices if notice.stable in peoples or weight(notice) >= GREAT]
    for notice in [n for n in great if n.kind in (*PROMOTIONS, *RETIREMENTS)][:MOST_OCCASIONS]:
        kind = "messengers" if notice.kind in PROMOTIONS else "haircut"
        title = PROMOTIONS.get(notice.kind, notice.title or "maegashira")
        moment = Occasion(notice.name, notice.look, notice.stable, title, text(f"sumo.board.{kind}"))
        sound = "fanfare" if kind == "messengers" else "gong"
        yield Beat(kind, 5, (notice_text(notice),), moment, sound, settled=True, hold=True)
    # Nobody's own news is left out, however many people play.
    told = tuple(n for rank, n in enumerate(notices) if rank < MOST_TOLD or n.stable in peoples)
    lines = (*map(notice_text, told), *_the_rest([notice for notice in notices if notice not in told]))
    scene = Board(heading_of(state), lines, told)
    yield Beat("news", min(3 + len(lines), 10), lines[:1], scene, "news", settled=True, hold=True)


def _the_rest(notices: list[Notice]) -> Iterator[Text]:
    """Counts the notices that aren't told, by kind, as in "Others injured: 3"."""
    kinds = (
        "retired" if n.kind in RETIREMENTS else n.kind if n.kind in COUNTED else "moved" for n in notices
    )
    return (text(f"sumo.news.more.{kind}", count=count) for kind, count in Counter(kinds).items())
