"""Which news matters most."""

from collections.abc import Collection, Iterable

from yomiai.games.sumo.rules.state import Notice

RETIREMENTS = ("retired", "resigned", "bowed_out")
BY_KIND = {"yokozuna": 6, "ozeki": 5, "makuuchi": 4, "juryo": 4, "demoted": 3, "injured": 1, "recruit": 0}
BY_TITLE = {"yokozuna": 5, "ozeki": 3, "sekiwake": 1, "komusubi": 1}
RETIREMENT, OURS = 3, 5
GREAT = 6  # the weight from which news is a headline for everyone


def weight(notice: Notice) -> int:
    """Scores how much a notice matters. For example, a yokozuna's retirement outweighs any injury."""
    title = "yokozuna" if notice.kind == "bowed_out" else notice.title
    return BY_KIND.get(notice.kind, RETIREMENT) + BY_TITLE.get(title or "", 0) // (
        1 + (notice.kind == "injured")
    )


def by_importance(notices: Iterable[Notice], ours: Collection[int]) -> list[Notice]:
    """Most important first. `ours` are the people's stables. Equals keep their order."""
    return sorted(notices, key=lambda notice: -weight(notice) - OURS * (notice.stable in ours))
