"""A stored match, shown through the same screens as a live one. It is given frames in place of a host."""

from dataclasses import replace

import msgspec

from yomiai.client.connection import Connection
from yomiai.core.text import Refusal
from yomiai.host import views
from yomiai.match.record import MatchRecord
from yomiai.protocol import replies
from yomiai.store.history import StoredMatch
from yomiai.table.model import LiveMatch, Reveal, Setup, Table


class Replay(Connection):
    """A connection that plays back a stored match, one beat to a frame. It shows `seat`'s own cards."""

    def __init__(self, stored: StoredMatch, seat: int | None) -> None:
        super().__init__()
        game = stored.game
        self.frame = 0
        self.frames: list[LiveMatch] = []
        self.steps: list[int] = []  # the first frame of each step
        seats = tuple(range(1, len(stored.players) + 1))
        for step in stored.steps:
            beats = game.show(step.before, step.events, step.after)
            record = MatchRecord(stored.id, game, 0, stored.settings, stored.players, step.after, step.number)
            self.steps += [len(self.frames)] if beats else []
            self.frames += [
                LiveMatch(record, seats, reveal=Reveal(step, beats, index)) for index in range(len(beats))
            ]
        if not self.frames:
            raise Refusal("refuse.empty_replay")
        self._seat = seat
        people = {player.id: player for player in self.frames[0].players}
        self._table = Table(stored.id, "", Setup(game.id, stored.settings), solo=True, people=people)
        self.status = "connected"
        self._publish(room=views.room_section(self._table, {game.id: game}))
        self.seek(0)

    def seek(self, frame: int) -> None:
        self.frame = min(max(frame, 0), len(self.frames) - 1)
        table = replace(self._table, match=self.frames[self.frame])
        players = table.running().players
        held = [] if self._seat is None else [views.own_person(table, players[self._seat].id)]
        you = replies.YouSection(held, False, None, [], None)
        self._publish(match=views.match_section(table), turn=views.turn_section(table), you=you)

    def show_step(self, number: int, kinds: tuple[str, ...]) -> None:
        """Goes to that step's last beat of one of these kinds, or else to its first."""
        own = {frame: live.reveal for frame, live in enumerate(self.frames) if live.record.number == number}
        wanted = (frame for frame, shown in own.items() if shown and shown.beats[shown.index].kind in kinds)
        self.seek(max(wanted, default=min(own, default=0)))

    def frame_of(self, wanted: LiveMatch) -> int:
        """The frame that shows the same beat of the same step."""
        beats = [(live.record.number, live.reveal and live.reveal.index) for live in self.frames]
        return beats.index((wanted.record.number, wanted.reveal and wanted.reveal.index))

    def _publish(self, **sections: object) -> None:
        plain = msgspec.json.decode(msgspec.json.encode(sections))
        self.sections = self.sections | {
            name: new for name, new in plain.items() if new != self.sections[name]
        }
        self.on_change()

    def _transmit(self, number: int, raw: bytes) -> None:
        """Ignores requests, since a replay can't be changed."""

    async def close(self) -> None:
        self.status = "closed"
