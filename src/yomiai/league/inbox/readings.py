"""The likeliest meanings of a held line, each of which the organiser can choose with one click."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.text import Refusal, Text, text
from yomiai.games.sumo.rules.entries import check_entry, on_offer, stand_in
from yomiai.games.sumo.rules.names import Name
from yomiai.games.sumo.rules.state import Entry, State, Wrestler
from yomiai.games.sumo.rules.strategies import RETIRE
from yomiai.league.inbox import vocabulary as words
from yomiai.league.inbox.claims import Claim
from yomiai.league.inbox.strategies import guesses
from yomiai.league.notation import spelled
from yomiai.league.submissions import Ruling

MOST_READINGS = 4  # besides changing nothing
# For these kinds, changing nothing is likelier than anything that the line says.
UNLIKELY = ("chat", "old", "example", "hidden", "struck", "again")
Rulings = tuple[Ruling, ...]


class Reading(Struct, frozen=True):
    label: Text
    rulings: Rulings  # empty changes nothing
    is_spare: bool = False  # it is improbable, so answering many at once never chooses it


def entry_of(digits: str, letters: str) -> Entry:
    return Entry(tuple(map(int, digits)), "".join(sorted(letters)))


def _without_one_digit(digits: str) -> list[str]:
    """Lists the ways to drop one of six digits. Any other number of them is returned as it is."""
    return [digits[:n] + digits[n + 1 :] for n in range(5, -1, -1)] if len(digits) == 6 else [digits]


class Judge:
    """Checks entries against the open basho, and suggests them."""

    def __init__(self, state: State, wrestlers: Mapping[int, Wrestler]) -> None:
        self._figures, self._offered, self._wrestlers = state.figures, on_offer(state), wrestlers

    def problem(self, serial: int, entry: Entry) -> Text | None:
        """Returns why this wrestler can't make this entry, or None if he can."""
        own = self._wrestlers[serial]
        if len(entry.digits) != 5:
            return text("league.bad.digits", typed="".join(map(str, entry.digits)))
        if sum(entry.digits) != (needed := self._figures.total(own.title)):
            return text(
                "league.bad.sum", sum=sum(entry.digits), title=text(f"sumo.title.{own.title}"), needed=needed
            )
        try:
            check_entry(
                replace(own, name=Name(own.name.kanji, own.name.kanji)), entry, self._offered, self._figures
            )
        except Refusal as refusal:
            return refusal.reason
        return None

    def allows(self, rulings: Rulings) -> bool:
        return all(
            each.serial in self._wrestlers and not (each.entry and self.problem(each.serial, each.entry))
            for each in rulings
        )

    def label(self, rulings: Rulings) -> Text:
        if not rulings:
            return text("league.reading.ignore")
        if all(each.entry is None for each in rulings):
            return text("league.reading.withdraw", names=", ".join(self._name(each) for each in rulings))
        entries = ", ".join(
            f"{self._name(each)} {spelled(each.entry) if each.entry else '–'}" for each in rulings
        )
        retires = any(each.entry and RETIRE in each.entry.strategies for each in rulings)
        return text("league.reading.retire" if retires else "league.reading.enter", entries=entries)

    def _name(self, ruling: Ruling) -> str:
        return self._wrestlers[ruling.serial].name.kanji

    def readings(
        self,
        claim: Claim,
        kind: str,
        about: Sequence[int],
        standing: Mapping[int, Entry | None],
        *,
        is_foreign: bool,
    ) -> tuple[Reading, ...]:
        """Lists the legal readings, likeliest first.

        `standing` has the entries that came before the line. `is_foreign` says that its author is probably
        not the wrestler's master.
        """
        is_written = claim.is_entry and (claim.digits or claim.pairs)
        options = (
            self._of_entry(claim, about, standing) if is_written else self._of_wish(claim, about, standing)
        )
        legal = list(dict.fromkeys(islice((each for each in options if each and self.allows(each)), 20)))
        legal = legal[:MOST_READINGS]
        is_taken_back = is_written and words.WITHDRAWAL.search(claim.remark) and kind == "remark"
        is_spare = is_foreign or bool(claim.is_entry and words.PREDICTION.search(claim.remark))
        chosen = [(), *legal] if kind in UNLIKELY or is_taken_back or is_spare else [*legal, ()]
        offered = [Reading(self.label(rulings), rulings, is_spare and bool(rulings)) for rulings in chosen]
        if not claim.is_entry and kind in ("chat", "remark"):  # words that weren't understood
            withdrawals = [(Ruling(serial, None),) for serial in about if standing.get(serial)]
            offered += [Reading(self.label(w), w, is_spare=True) for w in withdrawals if w not in legal]
        return tuple(offered[: MOST_READINGS + 1])

    def _of_entry(
        self, claim: Claim, about: Sequence[int], standing: Mapping[int, Entry | None]
    ) -> Iterator[Rulings]:
        remarked = guesses(claim.remark) if claim.kind in ("remark", "column") else []
        for serial in about:
            before = standing.get(serial)
            # New digits in a sentence, as in "make it 45555", seldom mean that the strategies go.
            is_kept = words.SAME.search(claim.remark) or claim.kind in ("extra", "nameless")
            kept = [before.strategies] if before and is_kept else []
            for digits, letters in claim.pairs or [
                (five, "") for each in claim.digits for five in _without_one_digit(each)
            ]:
                options = [letters] if claim.pairs else list(claim.letters)
                added = [own + more for own in options[:1] for more in remarked[:1]]
                is_added = remarked and (RETIRE in remarked[0] or words.ADDITION.search(claim.remark))
                ahead = [*(added if is_added else ()), *remarked, *(kept if not any(options) else ())]
                for each in (*ahead, *options):
                    yield (Ruling(serial, entry_of(digits, each)),)
        for serial in about:
            is_too_dear = claim.digits and all(
                self.problem(serial, entry_of(claim.digits[0], each)) for each in claim.letters
            )
            if is_too_dear and claim.kind not in ("name", "nameless"):
                yield (Ruling(serial, entry_of(claim.digits[0], "")),)
            if standing.get(serial) and (
                claim.kind in ("hidden", "struck") or words.WITHDRAWAL.search(claim.remark)
            ):
                yield (Ruling(serial, None),)

    def _of_wish(
        self, claim: Claim, about: Sequence[int], standing: Mapping[int, Entry | None]
    ) -> Iterator[Rulings]:
        said, entered = claim.remark, {s: entry for s in about if (entry := standing.get(s))}
        for digits, copied in claim.pairs:
            yield tuple(Ruling(serial, entry_of(digits, copied)) for serial in about)
            yield tuple(Ruling(serial, entry_of(digits, "")) for serial in about)
        removed = guesses(said)[:1] if words.REMOVAL.search(said) or words.WITHDRAWAL.search(said) else None
        for serial, entry in entered.items() if removed else ():
            rest = Counter(entry.strategies) - Counter(removed[0] if removed else "")
            if rest.total() < len(entry.strategies):
                yield (Ruling(serial, Entry(entry.digits, "".join(rest.elements()))),)
        is_whole = removed == [] and not words.STRATEGY_LABEL.search(said)
        if words.WITHDRAWAL.search(said) or words.UNSENT.search(said) or is_whole:
            yield tuple(Ruling(serial, None) for serial in about)
            yield from ((Ruling(serial, None),) for serial in entered or about)
        if words.EXCHANGE.search(said) and len(entered) == 2:
            (one, first), (other, second) = entered.items()
            letters = (
                replace(first, strategies=second.strategies),
                replace(second, strategies=first.strategies),
            )
            numbers = replace(first, digits=second.digits), replace(second, digits=first.digits)
            swaps = [numbers, (second, first), letters]
            for pair in swaps[::-1] if words.STRATEGY_LABEL.search(said) else swaps:
                yield Ruling(one, pair[0]), Ruling(other, pair[1])
            return
        options = [each for each in claim.letters if each] or guesses(said) * (claim.kind != "chat")
        options += [""] * bool(
            words.STRATEGY_LABEL.search(said) and not options and not words.SAME.search(said)
        )
        for letters_meant in options[:2]:
            for serial in [s for s in about if s in entered] or about:
                base = entered.get(serial) or stand_in(self._wrestlers[serial], self._figures)
                is_added = letters_meant == RETIRE or words.ADDITION.search(said)
                for each in (base.strategies + letters_meant, letters_meant)[:: 1 if is_added else -1][
                    : 1 if len(options) > 1 else 2
                ]:
                    if serial in entered or letters_meant:
                        yield (Ruling(serial, Entry(base.digits, "".join(sorted(each)))),)
        if words.SAME.search(said):
            last = {s: self._wrestlers[s].past[-1] for s in about if self._wrestlers[s].past}
            fitted = {serial: stand_in(self._wrestlers[serial], self._figures) for serial in last}
            whole = {s: Entry(fitted[s].digits, "".join(sorted(last[s].strategies))) for s in last}
            yield tuple(Ruling(s, fitted[s] if self.problem(s, whole[s]) else whole[s]) for s in last)
