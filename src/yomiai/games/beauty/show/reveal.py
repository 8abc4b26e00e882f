"""Turns a round's events into beats: one cause at a time, ending in a sentence that says why."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from yomiai.core.game import Beat
from yomiai.core.text import Argument, Text, text
from yomiai.games.beauty.rules import events as ev
from yomiai.games.beauty.rules.judge import Sheet, judge
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.games.beauty.rules.state import State
from yomiai.games.beauty.rules.view import decimal

LONGEST_BUILD_UP = 7.0  # seconds, before the table adds any that its captions take to read
VERDICT_SECONDS = 3.0
NEWS_SECONDS = 7.0
NEAR_MISS = 2  # a loser who is less than this much farther off than the winner gets a moment
WILD = 75  # a number is wild if it is at least this...
WILD_GAP = 25  # ...and at least this far above everyone else's
NAMES_IN_A_SENTENCE = 3
GHOST = -1

Look = Literal["plain", "old", "out", "spare", "won", "lost"]


class Token(Struct, frozen=True):
    """A face on the number line. `id` lasts through the reveal, so that the face can travel."""

    id: int
    seat: int  # GHOST for the ghost
    number: int
    look: Look = "plain"
    zombie: bool = False
    merged: str = ""  # the two numbers that made this one, as "29+30"


class Scene(Struct, frozen=True):
    rule: Rule | None = None  # the one at work in this beat
    focus: ev.Seats = ()  # those it works on
    tokens: tuple[Token, ...] = ()
    mean: str | None = None
    target: str | None = None
    sum: str = ""  # how the target was reached, as "42 × 0.8 + 4 = 37.6"
    changes: dict[int, int] = {}  # to the scores, so far
    value: int = 0  # a new rule's tier, the die or the multiplier
    pairs: ev.Pairs = ()
    close: ev.Seats = ()  # those who only just lost, from their moment on


def _rule_name(rule: Rule) -> Text:
    return text(f"beauty.rule.{rule}")


def _for_coins(state: State) -> str:
    """What to add to the key of a sentence that has another wording in a match for coins."""
    return ".coins" if state.rulebook.wage else ""


def _shown_in_full(exact: str) -> bool:
    return Fraction(decimal(exact)) == Fraction(exact)


def _said(key: str, seats: ev.Seats, **args: Argument) -> Text:
    """A sentence about some seats, by name unless they are too many to read."""
    if len(seats) > NAMES_IN_A_SENTENCE:
        return text(f"beauty.say.{key}.many", who=text("list.players", count=len(seats)), **args)
    return text(f"beauty.say.{key}.{'one' if len(seats) == 1 else 'many'}", who=seats, **args)


def show_opening(events: Sequence[ev.Event], after: State) -> tuple[Beat, ...]:
    beats: list[Beat] = []

    def add(kind: str, seconds: float, caption: Text, scene: Scene, sound: str) -> None:
        beats.append(Beat(kind, seconds, (caption,), scene, sound, settled=True, hold=kind == "news"))

    for event in events:
        match event:
            case ev.RuleAdded(rule, for_duel):
                caption = text("beauty.say.duel" if for_duel else "beauty.say.news", rule=_rule_name(rule))
                add("news", NEWS_SECONDS, caption, Scene(rule, value=after.rulebook.tier(rule)), "news")
            case ev.RulesSuspended(rules) | ev.RulesRestored(rules):
                kind = "suspended" if isinstance(event, ev.RulesSuspended) else "restored"
                for rule in rules:
                    add(kind, 2.5, text(f"beauty.say.{kind}", rule=_rule_name(rule)), Scene(rule), "stamp")
            case ev.StakesSet(multiplier):
                kind = "last_round" if not after.survival else "bubble" if multiplier > 1 else "burst"
                scene = Scene(Rule.BUBBLE if after.survival else None, value=multiplier)
                caption = text(f"beauty.say.{kind}{_for_coins(after)}", multiplier=multiplier)
                add(kind, 2, caption, scene, "hit")
            case ev.DieRolled(die):
                add("die", 1.8, text("beauty.say.die", die=die), Scene(Rule.RANDOM_WALK, value=die), "dice")
            case ev.Paired(pairs):
                add(
                    "pairs", 2.8, text("beauty.say.pairs"), Scene(Rule.PRISONERS_DILEMMA, pairs=pairs), "swap"
                )
    return tuple(beats)


def show_result(before: State, events: Sequence[ev.Event], after: State) -> tuple[Beat, ...]:
    reveal = _Reveal(before, after.history[-1].sheet)
    for event in events:
        reveal.play(event)
    squeeze = min(1, LONGEST_BUILD_UP / sum(beat.seconds for beat in reveal.beats))
    build_up = (replace(beat, seconds=int(beat.seconds * squeeze * 100) / 100) for beat in reveal.beats)
    sound = "out" if len(after.out_in) > len(before.out_in) else "coin"
    why = tuple(reveal.why)
    verdict = Beat("verdict", VERDICT_SECONDS, why, reveal.scene, sound, settled=True, hold=True)
    return (*build_up, replace(verdict, drama=_drama(reveal.scene, before)))


def _drama(scene: Scene, before: State) -> float:
    """Scores a round as the evening's best moment: a close finish, a near hit and a multiplier count."""
    assert before.round is not None
    playing = [token for token in scene.tokens if token.look in ("won", "lost")]
    if scene.target is None or len(playing) < 2:
        return 0
    first, second, *_ = sorted(abs(token.number - float(scene.target)) for token in playing)
    return before.round.multiplier + 3 / (1 + second - first) + 3 / (1 + first)


class _Reveal:
    """Keeps the scene up to date as events play, and takes a picture of it for each beat."""

    def __init__(self, before: State, sheet: Sheet) -> None:
        assert before.round is not None
        self.before = before
        self.sheet = sheet
        self.round = before.round
        self.scene = Scene()
        self.beats: list[Beat] = []
        self.why: list[Text] = []
        self.working = ""
        self.exact = True  # whether the mean is shown in full
        self.target = Fraction(0)
        self.coins = _for_coins(before)

    def beat(self, kind: str, caption: Text, sound: str, focus: ev.Seats = (), seconds: float = 1.3) -> None:
        rule = Rule(kind) if kind in tuple(Rule) else None
        self.beats.append(Beat(kind, seconds, (caption,), replace(self.scene, rule=rule, focus=focus), sound))

    def change(self, seats: ev.Seats, **fields: object) -> None:
        tokens = (replace(t, **fields) if t.seat in seats else t for t in self.scene.tokens)
        self.scene = replace(self.scene, tokens=tuple(tokens))

    def add(self, tokens: Sequence[Token]) -> None:
        self.scene = replace(self.scene, tokens=(*self.scene.tokens, *tokens))

    def aim(self, target: str, working: str) -> None:
        self.working += working
        self.target = Fraction(target)
        sign = "=" if self.exact and _shown_in_full(target) else "≈"
        self.scene = replace(
            self.scene, target=decimal(target), sum=f"{self.working} {sign} {decimal(target)}"
        )

    def held(self, seat: int) -> list[int]:
        return [token.number for token in self.scene.tokens if token.seat == seat and token.look != "spare"]

    def play(self, event: ev.Event) -> None:
        match event:
            case ev.Wrote(numbers):
                self.drop(numbers)
            case ev.WroteNothing(seats):
                self.why.append(_said("silent", seats))
                self.beat("silent", self.why[-1], "stamp", seats)
            case ev.Swapped(pairs):
                for a, b in pairs:
                    ours, theirs = self.held(a), self.held(b)
                    self.hand(a, theirs)
                    self.hand(b, ours)
                self.beat(Rule.PRISONERS_DILEMMA, text("beauty.say.swapped"), "swap", sum(pairs, ()), 1.6)
            case ev.Clashed(seats):
                self.change(seats, look="out")
                self.why.append(_said("clashed", seats))
                self.beat(Rule.RED_OCEAN, self.why[-1], "stamp", seats, 1.6)
            case ev.Merged(seats, total):
                a, b = (self.held(seat)[0] for seat in seats)
                self.change(seats, number=total, merged=f"{a}+{b}")
                self.why.append(text("beauty.say.merged", a=a, b=b, total=total))
                self.beat(Rule.MERGER, self.why[-1], "merge", seats, 1.6)
            case ev.GhostJoined(number):
                self.add([Token(GHOST, GHOST, number)])
                self.beat(Rule.INVISIBLE_HAND, text("beauty.say.ghost", number=number), "ghost", (GHOST,))
            case ev.ZombiesJoined(numbers):
                self.add([Token(2 * seat, seat, number, zombie=True) for seat, number in numbers.items()])
                self.beat(Rule.ZOMBIE, text("beauty.say.zombies"), "ghost", tuple(numbers))
            case ev.Averaged(mean, target):
                self.scene = replace(self.scene, mean=decimal(mean))
                self.beat("mean", text("beauty.say.mean", mean=decimal(mean)), "slide", seconds=1.1)
                self.exact = _shown_in_full(mean)
                self.aim(target, f"{decimal(mean)} × 0.8")
                key = "beauty.say.before_die" if Rule.RANDOM_WALK in self.round.rules else "beauty.say.target"
                self.beat("target", text(key, target=decimal(target)), "target")
            case ev.DieAdded(die, target):
                self.aim(target, f" + {die}")
                caption = text("beauty.say.die_added", die=die, target=decimal(target))
                self.beat(Rule.RANDOM_WALK, caption, "dice")
            case ev.Rounded(target):
                self.target = Fraction(target)
                if target != self.scene.target:
                    self.scene = replace(self.scene, target=target, sum=f"{self.scene.sum} ≈ {target}")
                self.beat(Rule.ARBITRAGE, text("beauty.say.rounded", target=target), "tick", seconds=1.1)
            case ev.Hedged(counted):
                self.keep_nearer(counted)
                self.beat(Rule.HEDGE, text("beauty.say.hedged"), "swap")
            case ev.Judged(verdict, winners):
                self.decide(verdict, winners)
            case ev.Scored(cause, changes):
                self.score(cause, changes)
            case ev.Eliminated(seats):
                self.why.append(_said("eliminated", seats))

    def drop(self, numbers: dict[int, tuple[int, ...]]) -> None:
        def tokens(written: dict[int, tuple[int, ...]], look: Look) -> tuple[Token, ...]:
            return tuple(Token(2 * s + i, s, n, look) for s in written for i, n in enumerate(written[s]))

        # These two rules act before anyone writes, so their first round shows the numbers that they forbade.
        known = self.before.history[-1].sheet.rules if self.before.history else ()
        for rule in (Rule.OBSOLESCENCE, Rule.RATCHET):
            if rule in self.round.rules and rule not in known:
                self.scene = Scene(tokens=tokens({s: self.before.previous(s) for s in numbers}, "old"))
                self.beat(rule, text(f"beauty.say.{rule}"), "tick", seconds=1.1)
        self.scene = Scene(tokens=tokens(numbers, "plain"))
        self.beat("drop", text("beauty.say.drop"), "drop", seconds=1.6)

    def hand(self, seat: int, numbers: list[int]) -> None:
        tokens = (replace(t, number=numbers[t.id % 2]) if t.seat == seat else t for t in self.scene.tokens)
        self.scene = replace(self.scene, tokens=tuple(tokens))

    def keep_nearer(self, counted: dict[int, int]) -> None:
        spare = {2 * seat + (self.held(seat)[0] == number) for seat, number in counted.items()}
        tokens = (replace(t, look="spare") if t.id in spare else t for t in self.scene.tokens)
        self.scene = replace(self.scene, tokens=tuple(tokens))

    def decide(self, verdict: ev.Verdict, winners: ev.Seats) -> None:
        def judged(token: Token) -> Token:
            playing = token.look == "plain" and token.seat in self.before.living
            return replace(token, look="won" if token.seat in winners else "lost") if playing else token

        self.scene = replace(self.scene, tokens=tuple(map(judged, self.scene.tokens)))
        if verdict == "nearest" and (thanks := self.thanks(winners)):
            self.why.append(thanks)
        elif winners:
            number = self.held(winners[0])[0]
            self.why.append(_said(verdict, winners, number=number, target=self.scene.target or ""))
        else:
            self.why.append(text(f"beauty.say.{verdict}"))
        kind = {"short_sale": Rule.SHORT_SELLING, "farthest": Rule.CONTRARIAN}.get(verdict, "winners")
        self.beat(kind, self.why[-1], "win" if winners else "lose", winners)
        if verdict in ("nearest", "farthest"):
            self.near_miss()

    def thanks(self, winners: ev.Seats) -> Text | None:
        """Names whoever wrote a wild number, if the round's one winner would have lost without it."""
        written = self.sheet.numbers
        ranked = sorted((numbers[0], seat) for seat, numbers in written.items() if len(numbers) == 1)
        if len(winners) > 1 or len(ranked) < 3 or self.sheet.pairs:  # after a swap, it is on another's face
            return None
        (next_highest, _), (wild, joker) = ranked[-2:]
        if wild < max(WILD, next_highest + WILD_GAP) or joker in winners:
            return None
        without = judge(replace(self.sheet, numbers=written | {joker: ()}), self.before.rulebook)
        if winners[0] in without.winners:
            return None
        number = self.held(winners[0])[0]
        return text("beauty.say.thanks", who=winners, number=number, joker=(joker,), wild=wild)

    def near_miss(self) -> None:
        """Gives the runners-up a beat of their own, if they lost by very little."""
        off = {token: abs(token.number - self.target) for token in self.scene.tokens}
        winning = next(off[token] for token in off if token.look == "won")
        margins = {token.seat: abs(off[token] - winning) for token in off if token.look == "lost"}
        if (margin := min(margins.values(), default=NEAR_MISS)) < NEAR_MISS:
            close = tuple(seat for seat in margins if margins[seat] == margin)
            self.scene = replace(self.scene, close=close)
            self.beat(
                "near_miss", _said("near_miss", close, by=decimal(Fraction(margin))), "crowd", close, 1.8
            )

    def score(self, cause: ev.Cause, changes: dict[int, int]) -> None:
        so_far = self.scene.changes
        summed = so_far | {seat: so_far.get(seat, 0) + change for seat, change in changes.items()}
        self.scene = replace(self.scene, changes={seat: change for seat, change in summed.items() if change})
        paying = tuple(seat for seat, change in changes.items() if change < 0)
        match cause:
            case "arbitrage":
                self.why.append(text(f"beauty.say.exact_hit{self.coins}"))
                self.beat(Rule.ARBITRAGE, self.why[-1], "hit", paying)
            case "anti_dumping":
                self.why.append(_said(f"dumping{self.coins}", paying))
                self.beat(Rule.ANTI_DUMPING, self.why[-1], "stamp", paying)
            case "winner_take_all":
                self.beat(Rule.WINNER_TAKE_ALL, text("beauty.say.take_all"), "coin", paying, 1.6)
            case "multiplier":
                caption = text(f"beauty.say.multiplied{self.coins}", multiplier=self.round.multiplier)
                self.beat(Rule.BUBBLE if self.before.survival else "doubled", caption, "hit", seconds=1.1)
