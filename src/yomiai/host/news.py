"""Encodes what each connection is told: only the sections that have changed since it was last told."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from msgspec import Raw
from msgspec.json import decode, encode

from yomiai.core.game import AnyGame
from yomiai.core.patches import difference
from yomiai.host import actions, views
from yomiai.host.session import Session
from yomiai.protocol import replies
from yomiai.table.model import LiveMatch, Table


class News:
    """Builds `state` messages. A section that everyone gets is encoded once, and again only on a change."""

    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self._table: Table | None = None
        self._notices = views.NO_NOTICES
        self._sections: dict[str, bytes] = {}
        self._sources: dict[str, object] = {}
        self._buttons: dict[tuple[bool, tuple[int, ...]], bytes] = {}  # by what the connection holds
        self._table_actions: list[replies.Action] = []
        self._view: tuple[object, Raw] | None = None  # with the state that it is of
        self._patches: dict[tuple[bytes, bytes], bytes] = {}

    def for_session(
        self,
        session: Session,
        table: Table,
        notices: views.RoomNotices,
        you: replies.YouSection,
        show: replies.ShowSection,
        now: float,
    ) -> bytes | None:
        """The message that brings this connection up to date, or None if it is."""
        if table is not self._table or notices != self._notices:
            self._follow(table, notices)
        self._renew("show", show, lambda: show)
        holds = (session.owner, tuple(session.people))
        if holds not in self._buttons:
            self._buttons[holds] = encode(
                actions.may_section(table, session, self._games, self._table_actions)
            )
        sections = {**self._sections, "you": encode(you), "may": self._buttons[holds]}
        changed = {name: Raw(body) for name, body in sections.items() if session.sent.get(name) != body}
        earlier, session.sent = session.sent.get("match"), sections
        if not changed:
            return None
        patches = None
        if session.patches and earlier and "match" in changed:
            patch = self._patch(earlier, sections["match"])
            if len(patch) < len(sections["match"]):
                patches = {"match": Raw(patch)}
                del changed["match"]
        return encode(replies.State(now, **changed, patch=patches))

    def _follow(self, table: Table, notices: views.RoomNotices) -> None:
        self._table, self._notices = table, notices
        match, rest = table.match, replace(table, match=None)
        shown = match and (match.record.id, match.shown, match.record.over)
        podium = match is not None and match.record.over
        self._renew(
            "room",
            (rest, notices, podium),
            lambda: views.room_section(rest, self._games, notices, podium=podium),
        )
        profiles = list(table.profiles.values())
        self._renew("household", profiles, lambda: views.household_section(table))
        self._renew("career", (table.career, profiles), lambda: views.career_section(table))
        self._renew(
            "match", (rest, shown), lambda: views.match_section(table, match and self._view_of(match))
        )
        self._sections["turn"] = encode(views.turn_section(table))
        if self._sources.get("may") != (source := (rest, actions.match_phase(table))):
            self._sources["may"], self._buttons = source, {}
            self._table_actions = list(actions.table_actions(table, self._games))

    def _view_of(self, match: LiveMatch) -> Raw:
        """The game's view, encoded. A basho's takes milliseconds, so it is kept until the state changes."""
        if self._view is None or self._view[0] is not match.shown:
            self._view = match.shown, Raw(encode(match.record.game.view(match.shown)))
        return self._view[1]

    def _patch(self, old: bytes, new: bytes) -> bytes:
        """The patch that turns `old` into `new`. It is cached, since most clients need the same one."""
        if (old, new) not in self._patches:
            self._patches = {pair: patch for pair, patch in self._patches.items() if pair[1] == new}
            self._patches[old, new] = encode(difference(decode(old), decode(new)))
        return self._patches[old, new]

    def _renew(self, name: str, source: object, section: Callable[[], object]) -> None:
        """Encodes a section again only if `source`, which is all that it depends on, has changed."""
        if self._sources.get(name) != source:
            self._sources[name], self._sections[name] = source, encode(section())
