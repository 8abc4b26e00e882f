"""Keeps the advice that a game gave on each draft. It is worked out on the bots' thread, and never saved."""

from dataclasses import dataclass
from typing import Any

from yomiai.core.bots import Observation
from yomiai.core.coach import EntryAdvisor, Rivals
from yomiai.match.bots import observations, rivals_of
from yomiai.table.model import LiveMatch, Table


@dataclass(frozen=True)
class Query:
    turn: str
    observation: Observation
    rivals: Rivals
    seed: int
    draft: Any

    def put_to(self, advisor: EntryAdvisor) -> Any:
        return advisor.aid(self.observation, self.rivals, self.seed, self.draft)


class AdviceCache:
    def __init__(self) -> None:
        self._answers: dict[int, tuple[str, Any, Any]] = {}  # by seat: the turn, the draft and the aid

    def of(self, match: LiveMatch, seat: int) -> Any:
        """The latest advice for this seat in this turn, or None. It may be about an earlier draft."""
        turn, _, aid = self._answers.get(seat, ("", None, None))
        return aid if turn == match.turn else None

    def wanted(self, table: Table) -> list[Query]:
        match = table.playing
        if match is None or match.step is None:
            return []
        record = match.record
        drafts = {s: match.drafts.get(s) or record.choices.get(s) for s in match.step.prompts}
        stale = [
            seat
            for seat, draft in drafts.items()
            if not table.bot_level(seat) and self._answers.get(seat, ())[:2] != (match.turn, draft)
        ]
        return [
            Query(
                match.turn,
                observation,
                rivals_of(record.participants, s),
                record.chance.derive(f"aid {s}"),
                drafts[s],
            )
            for s, observation in observations(record, stale).items()
        ]

    def note(self, query: Query, aid: Any) -> None:
        self._answers[query.observation.seat] = query.turn, query.draft, aid
