"""Tells who wrote a post: a master, by his name or by a handle that has entered for him, or someone else."""

from collections.abc import Sequence
from typing import NamedTuple

from yomiai.core.names import name_key
from yomiai.core.text import Text, text
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.claims import Claim
from yomiai.league.inbox.directory import Directory
from yomiai.league.model import League
from yomiai.league.notation import SHOWN, plain
from yomiai.league.submissions import Submission


class Author(NamedTuple):
    stable: int | None = None  # if he is known to be its master
    is_organiser: bool = False
    handle: str = ""  # the name or X handle that he posts under; empty if he is anonymous


class Authors:
    """Identifies authors. Show it the submissions in order: it learns which handle enters for whom."""

    def __init__(self, league: League, directory: Directory) -> None:
        self._league, self._directory = league, directory
        self._stables = {key: stable for key, stable in league.handles.items() if stable in directory.teams}
        # The stable behind each of a board's IDs, and each post's number: people sign later posts with it.
        self._ids: dict[str, int] = {}
        self._named: set[int] = set()  # the stables for which someone with a name has entered this basho

    def of(self, submission: Submission) -> Author:
        """Identifies a submission's author from its heading."""
        name, poster = plain(submission.author), submission.poster
        stable = self._directory.stable_of(name) if name else None
        if stable is None and poster.startswith("@"):
            stable = self._directory.stable_of(poster[1:])
        if stable is None and words.ORGANISER.search(name) and submission.kind == "post":
            return Author(is_organiser=True)
        is_anonymous = stable is None and words.NAMELESS.search(name) and "◆" not in name
        handle = name_key(poster if poster.startswith("@") else "" if is_anonymous else name)
        if stable is None:
            stable = self._stables.get(handle) or self._ids.get(poster) or self._ids.get(f">>{name}")
        return Author(stable, handle=handle)

    def signed(self, author: Author, claim: Claim) -> Author:
        """Credits a post from an unknown author to the master whose name it is signed with."""
        return author._replace(stable=claim.signed) if author.stable is None and claim.signed else author

    def objection(self, author: Author, submission: Submission, stable: int) -> Text | None:
        """Returns a reason to doubt that this author is the stable's master, or None."""
        master = self._league.master_of(stable)
        assert master is not None
        is_another = author.stable not in (None, stable)
        if submission.master:
            is_another = self._directory.stable_of(submission.master) != stable
        if is_another:
            other = self._league.master_of(author.stable) if author.stable else None
            typed = submission.author or (other.name if other else "")
            return text("league.bad.master", typed=typed[:SHOWN], master=master.name)
        is_unknown = author.stable is None and (author.handle or submission.poster)
        if is_unknown and stable in self._named:
            return text("league.held.stranger", typed=submission.author[:SHOWN], master=master.name)
        return None

    def learn(self, submission: Submission, author: Author, entries: Sequence[Claim]) -> None:
        """Notes that whoever posted entries for one stable alone is its master."""
        own = [
            claim for claim in entries if len(claim.serials) == 1 and claim.kind not in ("proxy", "example")
        ]
        stables = {self._directory.wrestlers[claim.serials[0]].stable for claim in own}
        stable = author.stable or next((claim.signed for claim in own if claim.signed), None)
        if stable is None and len(stables) == 1 and not author.is_organiser:
            stable = None if self.objection(author, submission, min(stables)) else min(stables)
        if stable is None:
            return
        if author.handle and stable in stables:
            self._stables.setdefault(author.handle, stable)
            self._named.add(stable)
        if submission.poster:
            self._ids.setdefault(submission.poster, stable)
        if submission.number:
            self._ids[f">>{submission.number}"] = stable

    def handles(self) -> dict[str, int]:
        """Returns the stable behind each handle that isn't a master's own name, for the next basho."""
        return {
            key: stable for key, stable in self._stables.items() if self._directory.stable_of(key) is None
        }
