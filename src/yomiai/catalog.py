"""The list of games."""

from yomiai.core.game import AnyGame
from yomiai.core.package import AnyPackage
from yomiai.games.beauty.package import BEAUTY
from yomiai.games.culprit.package import CULPRIT
from yomiai.games.sumo.package import SUMO
from yomiai.host.context import HostContext

PACKAGES: dict[str, AnyPackage] = {}
GAMES: dict[str, AnyGame] = {}


def register(*packages: AnyPackage) -> None:
    for package in packages:
        PACKAGES[package.game.id], GAMES[package.game.id] = package, package.game


def host_context() -> HostContext:
    advisors = {game: package.advisor for game, package in PACKAGES.items() if package.make_advisor}
    return HostContext(GAMES, lambda game: PACKAGES[game].bots(), advisors=advisors)


register(BEAUTY, CULPRIT, SUMO)
