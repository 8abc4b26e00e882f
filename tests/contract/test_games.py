"""What the table, the store and the screens rely on, for every game in the catalogue."""

from functools import cache
from itertools import count

import msgspec
import pytest

from tests.contract.playthrough import GOLDEN, SEED, play, transcript
from yomiai.catalog import GAMES, PACKAGES
from yomiai.core.bots import LEVELS, Observation
from yomiai.core.chance import Chance
from yomiai.core.text import LANGUAGES, catalogue, render

# The purposes of each game's draws that stay hidden until a reveal.
SECRET_DRAWS = {"beauty": {"ghost", "lot"}, "culprit": {"deal"}, "sumo": set()}
SETUPS = ("default", "first options, most seats", "last options, fewest seats")
encode = msgspec.json.encode


def bots_of(game):
    def choose(state, seat, prompt, chance):
        observation = Observation(seat, game.view(state), game.private(state, seat), prompt)
        level = LEVELS[seat % len(LEVELS)]
        return PACKAGES[game.id].bots().decide(level, observation, chance.derive(f"bot {seat}")).choice

    return choose


@cache
def bot_match(name, setup):
    game = GAMES[name]
    settings, seats = (
        ({}, game.default_seats),
        ({option.key: option.values[0] for option in game.options}, game.max_seats),
        ({option.key: option.values[-1] for option in game.options}, game.min_seats),
    )[SETUPS.index(setup)]
    return play(game, settings, seats, bots_of(game))


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(params=SETUPS)
def turns(request, game):
    return bot_match(game.id, request.param)


def published(game, before, resolution):
    after, events = resolution.state, resolution.events
    return encode([game.view(after), events, game.show(before, events, after), game.standings(after)])


def test_a_match_ends_with_everyone_placed(game, turns):
    places = sorted(standing.place for standing in game.standings(turns[-1].resolution.state))
    assert len(places) == len(turns[0].present)
    assert places == [places.index(place) + 1 for place in places]


def test_the_same_seed_gives_the_same_match(game):
    assert play(game, {}, game.default_seats, bots_of(game)) == bot_match(game.id, "default")


def test_a_match_goes_on_the_same_after_saving_at_any_step(game, turns):
    def reloaded(value, shape):
        copy = msgspec.json.decode(encode(value), type=shape)
        assert copy == value
        return copy

    for turn in turns:
        state = reloaded(turn.before, game.state_type)
        # People answer in any order, so the choices come back in another.
        choices = reloaded(dict(reversed(turn.choices.items())), dict[int, game.choice_type])
        assert game.step(state) == turn.step
        assert game.resolve(state, choices, turn.present, turn.chance) == turn.resolution
        events = reloaded(turn.resolution.events, tuple[game.event_type, ...])
        after = reloaded(turn.resolution.state, game.state_type)
        assert game.show(state, events, after) == game.show(turn.before, turn.resolution.events, after)


def test_bots_choose_only_what_is_allowed(game, turns):
    for turn in turns:
        assert turn.step.awaited <= turn.choices.keys()
        for seat, choice in turn.choices.items():
            game.check(turn.before, seat, choice)


@pytest.mark.parametrize("everyone", [False, True])
def test_absent_seats_do_not_stall_a_match(game, everyone):
    absent = range(game.default_seats) if everyone else [0]
    for pick in (0, -1):
        settings = {option.key: option.values[pick] for option in game.options}
        turns = play(game, settings, game.default_seats, bots_of(game), absent)
        assert any(turn.step.awaited - turn.choices.keys() for turn in turns)


def test_nothing_sent_to_a_seat_holds_the_seed(game, turns):
    for turn in turns:
        private = [game.private(turn.resolution.state, seat) for seat in turn.present]
        sent = published(game, turn.before, turn.resolution) + encode([private, dict(turn.step.prompts)])
        assert str(SEED).encode() not in sent


def test_what_is_public_does_not_depend_on_secret_draws(game, turns):
    """A step that asks nothing only prepares one that does, so it must give nothing away."""
    others = count(1)

    class OtherSecrets(Chance):
        def derive(self, purpose):
            return super().derive(purpose) + (next(others) if purpose in SECRET_DRAWS[game.id] else 0)

    preparations = [turn for turn in turns if not turn.step.prompts]
    assert preparations
    for turn in preparations:
        other = game.resolve(turn.before, {}, turn.present, OtherSecrets(SEED, turn.chance.step))
        assert published(game, turn.before, other) == published(game, turn.before, turn.resolution)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_match_has_all_its_words(game, turns, language):
    names = [f"P{seat}" for seat in turns[0].present]
    keys = {f"{game.id}.{part}" for part in ("name", "pitch", "basics", "book.1.title", "book.1.body")}
    for option in game.options:
        if option.key != "clock":  # shared by all games, and worded by the screens
            keys |= {f"option.{option.key}", *(f"option.{option.key}.{value}" for value in option.values)}
    keys |= {turn.step.question.key for turn in turns if turn.step.question}
    keys |= {
        f"award.{key}{part}" for key in game.honours(turns[-1].resolution.state) for part in ("", ".why")
    }
    assert keys <= catalogue(language).keys()
    for turn in turns:
        for beat in game.show(turn.before, turn.resolution.events, turn.resolution.state):
            assert all(render(sentence, language, names) for sentence in beat.caption)


def test_golden_playthrough(game):
    assert transcript(game) == (GOLDEN / f"{game.id}.jsonl").read_text(encoding="utf-8").splitlines()
