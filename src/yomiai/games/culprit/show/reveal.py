"""Turns a hand's events into beats. No scene holds a card's face before the beat that turns it over."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.game import Beat
from yomiai.core.text import Text, text
from yomiai.games.culprit.rules import state as ev
from yomiai.games.culprit.rules.rulebook import CARDS, Places
from yomiai.games.culprit.rules.state import State

# Each beat's seconds: told in full, and told briskly. A series has up to 19 hands, so it tells only its first
# exchange and its first showdown in full.
SECONDS = {
    "shuffle": (1.8, 0.6),
    "deal": (1.6, 0.7),
    "chant": (1.3, 0.7),
    "point": (1.1, 0.7),
    "clash": (1.6, 0.9),
    "take": (1.5, 1.0),
    "hand_back": (1.5, 0),
    "look": (1.2, 0),
    "hands": (2.2, 1.2),
    "victim": (1.5, 1.0),
    "reversal": (1.9, 1.3),
    "verdict": (4.5, 2.4),
}

Moves = tuple[tuple[int, int], ...]  # each from one place to another


class Scene(Struct, frozen=True):
    """Its cards are listed by where they were dealt, so that each can be followed across the table."""

    seats: tuple[int, ...]  # by place
    exchange: int = 0  # 1 or 2; 0 for the deal
    at: Places = tuple(range(len(CARDS)))  # the place of each card
    faces: tuple[int, ...] = (0,) * len(CARDS)  # 0 while face down
    spare: Places = ()  # cards that wait beside a new one, to be handed back
    points: Places = ()
    clashes: Places = ()
    moves: Moves = ()  # in this beat
    reversed: bool = False
    loser: int | None = None  # a place
    heat: int = 0  # in a series, this hand's number; 0 in its play-off
    chairs: tuple[int, ...] = ()  # the seats at the table, with any who have just gone out


def show(before: State, events: Sequence[ev.Event], after: State) -> tuple[Beat, ...]:
    reveal = _Reveal(before, after)
    for event in events:
        match event:
            case ev.Dealt(seats):
                reveal.deal(seats, first=len(before.history) == before.heats)
            case ev.Pointed(points, by_lot):
                reveal.point(points, by_lot)
            case ev.Exchanged():
                reveal.exchange(event)
            case ev.Shown():
                reveal.show_down(event)
    return tuple(reveal.beats)


def _card(card: int) -> Text:
    return text(f"culprit.card.{card}")


class _Reveal:
    def __init__(self, before: State, after: State) -> None:
        hand, played = before.hand or after.hand, len(before.history)
        assert hand is not None
        heat = played + 1 if played < before.heats else 0
        chairs = (
            hand.seats if heat else after.series.finalists if after.series else tuple(range(before.seats))
        )
        at = tuple(map(hand.layout().index, range(len(CARDS))))
        self.beats: list[Beat] = []
        self.heats = before.heats
        self.later_hand = bool(before.heats and played)
        self.brisk = self.later_hand or bool(before.heats and before.hand and before.hand.points)
        self.scene = Scene(
            hand.seats, len(hand.points) + 1 if before.hand else 0, at, heat=heat, chairs=chairs
        )

    @property
    def players(self) -> int:
        return len(self.scene.seats)

    def beat(self, kind: str, sound: str, *caption: Text, **changes: object) -> None:
        self.scene = replace(self.scene, **{"moves": (), **changes})
        self.beats.append(Beat(kind, SECONDS[kind][self.brisk], caption, self.scene, sound))

    def told(self, briefly: str, *in_full: Text) -> tuple[Text, ...]:
        return (text(f"culprit.say.brief.{briefly}"),) if self.brisk else in_full

    def settle(self, *, hold: bool) -> None:
        self.beats[-1] = replace(self.beats[-1], settled=True, hold=hold)

    def who(self, places: Sequence[int]) -> tuple[int, ...]:
        return tuple(self.scene.seats[place] for place in places)

    def whose(self, place: int) -> Text:
        return (
            text("culprit.place.victim")
            if place == self.players
            else text("culprit.place.of", who=self.who([place]))
        )

    def deal(self, seats: tuple[int, ...], *, first: bool) -> None:
        night = "first" if first else "last" if len(seats) == 2 else "second"
        if self.scene.heat:
            said = text("culprit.heat", number=self.scene.heat)
        elif self.heats:
            said = text("culprit.say.final", who=seats) if first else text("culprit.say.final_next")
        else:
            said = text(f"culprit.say.night.{night}", count=len(seats))
        self.beat("shuffle", "shuffle", said)
        dealing = text("culprit.say.deal" if len(seats) == 4 else "culprit.say.deal_aside")
        self.beat("deal", "deal", said if self.brisk else dealing)
        self.settle(hold=False)

    def point(self, points: Places, by_lot: Places) -> None:
        chant = text("culprit.say.chant")
        self.beat("chant", "chant", chant)
        usual = chant if self.brisk else text("culprit.say.point")
        caption = text("culprit.say.by_lot", who=self.who(by_lot)) if by_lot else usual
        self.beat("point", "point", caption, points=points)

    def exchange(self, moves: ev.Exchanged) -> None:
        if moves.clashes:
            self.beat("clash", "clash", *self.told("clash", self.clash(moves.clashes)), clashes=moves.clashes)
        if moves.taken and self.brisk:
            self.move("take", moves.taken + moves.handed_back, text("culprit.say.brief.move"))
        elif moves.taken:
            self.take_and_hand_back(moves)
        if self.scene.exchange == 1:
            if not self.brisk:
                caption = text("culprit.say.look" if moves.taken else "culprit.say.still")
                self.beat("look", "tick", caption, points=(), clashes=())
            self.settle(hold=False)

    def clash(self, places: Places) -> Text:
        if len(places) > 1:
            return text("culprit.say.clashes")
        pointers = [place for place, target in enumerate(self.scene.points) if target in places]
        return text("culprit.say.clash", who=self.who(pointers), card=self.whose(places[0]))

    def take_and_hand_back(self, moves: ev.Exchanged) -> None:
        spare = tuple(self.scene.at.index(place) for place, _ in moves.handed_back)
        said = [text("culprit.say.take", who=self.who([to]), card=self.whose(at)) for at, to in moves.taken]
        self.move("take", moves.taken, *said, spare=spare)
        if moves.handed_back:
            caption = text("culprit.say.hand_back", who=self.who([place for place, _ in moves.handed_back]))
            self.move("hand_back", moves.handed_back, caption)

    def move(self, kind: str, moves: Moves, *caption: Text, spare: Places = ()) -> None:
        """Moves cards across the table. `spare` cards wait beside a new one, and only they move next."""
        to, moving = dict(moves), self.scene.spare or range(len(CARDS))
        at = tuple(to.get(at, at) if card in moving else at for card, at in enumerate(self.scene.at))
        self.beat(kind, "card", *caption, at=at, spare=spare, points=(), clashes=(), moves=moves)

    def show_down(self, shown: ev.Shown) -> None:
        def turned(places: int) -> tuple[int, ...]:
            return tuple(shown.cards[place] if place < places else 0 for place in self.scene.at)

        self.brisk, players = self.later_hand, self.players
        lowest = min(range(players), key=shown.cards.__getitem__)
        caption = text("culprit.say.hands", who=self.who([lowest]), card=_card(shown.cards[lowest]))
        told = self.told("hands", caption)
        self.beat("hands", "flip", *told, faces=turned(players), points=(), clashes=(), loser=lowest)
        victim = _card(shown.cards[players])
        told = self.told("victim", text("culprit.say.victim", card=victim))
        self.beat("victim", "sting", *told, faces=turned(players + 1))
        if shown.reversed:
            told = self.told("reversal", text("culprit.say.reversal"))
            self.beat("reversal", "reversal", *told, reversed=True, loser=shown.loser)
        order, card = "high" if shown.reversed else "low", shown.cards[shown.loser]
        story = text(f"culprit.story.{order}.{card}", who=self.who([shown.loser]), victim=victim)
        why = text(f"culprit.say.out.{order}", card=card)
        caught = text(f"culprit.say.caught.{order}", who=self.who([shown.loser]), card=card)
        if not self.heats:
            told = (story, why)
        else:
            told = (caught,) if self.brisk else (caught, text("culprit.say.others_score"))
        self.beat("verdict", "out", *told, faces=turned(len(CARDS)))
        self.beats[-1] = replace(self.beats[-1], drama=1 + 4 * shown.reversed + 3 * (players == 2))
        self.settle(hold=True)
