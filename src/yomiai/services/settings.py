"""This computer's settings, as they stand now."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import msgspec

from yomiai.core.options import complete
from yomiai.core.text import Refusal, Text
from yomiai.store.database import Database
from yomiai.store.preferences import Preferences, SoloSetup, load_preferences, save_preferences

if TYPE_CHECKING:
    from yomiai.core.game import AnyGame


class UserSettings:
    def __init__(
        self,
        database: Database,
        notify: Callable[[Text], None],
        system_language: Callable[[], str] = lambda: "en",
    ) -> None:
        self.chosen = Preferences()
        self.on_change: Callable[[], None] = lambda: None
        self.database = database
        self._notify = notify
        self._system_language = system_language
        self._unsaved: set[str] = set()
        try:
            self.chosen = load_preferences(database)
        except Refusal as refusal:
            notify(refusal.reason)
        self._saved = self.chosen

    @property
    def language(self) -> str:
        return self._system_language() if self.chosen.language == "system" else self.chosen.language

    def change(self, **changes: Any) -> None:
        """Changes settings and saves them. The change takes effect even if it can't be saved."""
        self.chosen = msgspec.convert(msgspec.to_builtins(self.chosen) | changes, Preferences)
        self._unsaved |= changes.keys()
        try:
            save_preferences(self.database, self.chosen, self._unsaved, self._saved)
            self._unsaved.clear()
            self._saved = self.chosen
        except Refusal as refusal:
            self._notify(refusal.reason)
        self.on_change()

    def solo_setup(self, game: "AnyGame") -> SoloSetup:
        """Returns the saved setup for playing this game alone, without settings that it no longer offers."""
        from yomiai.core.game import most_seats  # Home is drawn without it

        kept = self.chosen.solo.get(game.id, SoloSetup(game.default_seats - 1))
        offered = {o.key: kept.settings[o.key] for o in game.options if kept.settings.get(o.key) in o.values}
        settings = complete(game.options, offered, solo=True)
        bots = min(max(kept.bots, game.min_seats - 1), most_seats(game, settings) - 1)
        return SoloSetup(bots, kept.level, settings)

    def change_solo(self, game: "AnyGame", **changes: Any) -> None:
        setup = msgspec.structs.replace(self.solo_setup(game), **changes)
        self.change(solo=msgspec.to_builtins(self.chosen.solo | {game.id: setup}))
