"""A host's dependencies, and the making of new tables, matches and careers from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from yomiai.core.bots import Bots
from yomiai.core.coach import EntryAdvisor
from yomiai.core.game import AnyGame
from yomiai.core.options import complete
from yomiai.core.people import ProfileId
from yomiai.match.career import Career, create
from yomiai.table import lobby, presence, programme
from yomiai.table.model import Setup, Table


@dataclass(frozen=True)
class HostContext:
    """What a host is handed: the games, their bots, and a source of secrets."""

    games: Mapping[str, AnyGame]
    bots: Callable[[str], Bots]
    random: Random = field(default_factory=SystemRandom)
    advisors: Mapping[str, Callable[[], EntryAdvisor]] = field(
        default_factory=dict
    )  # for the games that have one

    def secret(self, digits: int) -> str:
        return f"{self.random.getrandbits(4 * digits):0{digits}x}"

    def token(self) -> str:
        return self.secret(32)

    def profile_id(self) -> ProfileId:
        return ProfileId(self.secret(24))

    def start(self, table: Table, state: object = None) -> Table:
        game = self.games[table.setup.game]
        table = lobby.start(table, game, self.secret(12), self.random.getrandbits(128), state)
        if any(player.level for player in table.running().players):
            self.bots(game.id)  # a missing model is refused now, not in the middle of a match
        return table

    def go_on(self, table: Table, now: float) -> Table:
        """Starts what is next: the practice round, if an explanation promised one, or else the match."""
        if table.briefing is None or not table.briefing.practice_next:
            return presence.expect_everyone(self.start(programme.follow_playlist(table, self.games)), now)
        game = self.games[table.setup.game]
        state = game.practice(table.setup.settings, len(lobby.lineup(table, game)))
        table = self.start(table, state)
        record = replace(table.running().record, exercise="practice")
        return presence.expect_everyone(table.with_match(record=record), now)

    def new_career(self, game: str, title: str) -> Career:
        return create(self.secret(12), self.games[game], title, self.random.getrandbits(128))

    def new_table(self, *, solo: bool = False, owned: bool = True) -> Table:
        game = next(iter(self.games.values()))
        setup = Setup(game.id, complete(game.options, {}, solo=solo))
        return Table(self.secret(16), f"{self.random.randrange(1000, 10000)}", setup, solo, owned)
