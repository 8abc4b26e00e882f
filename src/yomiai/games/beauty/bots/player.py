"""A bot's turn: forecast, search, and deal with a partner."""

from dataclasses import dataclass

import numpy as np

from yomiai.core.bots import Decision, Level, Observation
from yomiai.core.habits import Habit
from yomiai.core.text import Refusal
from yomiai.games.beauty.bots.anti_stall import ending_bonus, in_overtime, liveliness, may_stir
from yomiai.games.beauty.bots.forecast import Forecast, Reader
from yomiai.games.beauty.bots.guard import guarded, spread_opening, wariness
from yomiai.games.beauty.bots.habits import Situation, leaned
from yomiai.games.beauty.bots.ledger import Array
from yomiai.games.beauty.bots.levels import POUNCING, TEMPERAMENTS, Temperament
from yomiai.games.beauty.bots.recollection import recollected, written_by
from yomiai.games.beauty.bots.search import (
    Shortlist,
    Worth,
    good_choice,
    legal_numbers,
    made_legal,
    shortlist,
)
from yomiai.games.beauty.bots.shapes import NUMBERS
from yomiai.games.beauty.bots.strangers import among_strangers
from yomiai.games.beauty.bots.trials import Trials
from yomiai.games.beauty.bots.utility import first_place_worth, points_worth
from yomiai.games.beauty.rules.judge import Numbers
from yomiai.games.beauty.rules.state import Prompt, prompt_for
from yomiai.games.beauty.rules.view import View

LIKED_NUMBERS = (7, 10, 20, 25, 30, 33, 40, 50, 55, 60, 70, 77, 80, 88, 99, 100)
ZOMBIE_RANGE = (10, 70)
TEMPTED = 0.35  # how much of its own habit a rival gives up, to punish one that it is sure of
WITHIN_A_HABIT = 1  # its mixing among the numbers that fit
COMPANY_SAMPLES = 400
DOUBT_OF_COMPANY = 0.15  # the share of the network's forecast that a rival keeps for another bot
FULL_EFFORT_SEATS = 6  # larger tables get fewer trials, so that a move takes no longer


@dataclass(frozen=True)
class BeautyBots:
    reader: Reader

    def decide(self, level: Level, observation: Observation, seed: int) -> Decision:
        temperament = temperament_of(level, observation.view)
        forecast = self.reader.forecast(observation.view, temperament.memory)
        return respond(temperament, observation, as_seen_by(temperament, observation, forecast), seed)


def as_seen_by(temperament: Temperament, observation: Observation, forecast: Forecast) -> Forecast:
    """Adjusts the network's forecast for casual strangers, the other bots, and what a rival remembers."""
    view = observation.view
    numbers = (among_strangers(forecast, view) if temperament.expects_casual else forecast).numbers.copy()
    if temperament.reads_company and observation.seat == observation.rival and observation.prompt.count == 1:
        for seat in observation.company.keys() & view.living:
            imagined = _imagined(observation.company[seat], seat, view, forecast)
            numbers[0, seat] = (1 - DOUBT_OF_COMPANY) * imagined + DOUBT_OF_COMPANY * numbers[0, seat]
    for seat in observation.habits.keys() - {observation.seat}:
        situation = Situation(view.history, view.round.rules, seat)
        numbers[0, seat] = leaned(numbers[0, seat], situation, observation.habits[seat])
    for seat, earlier in observation.past.items():
        numbers[0, seat] = recollected(numbers[0, seat], earlier, written_by(view.history, seat))
    return Forecast(numbers, forecast.writes)


def _imagined(level: Level, seat: int, view: View, forecast: Forecast) -> Array:
    """Returns each number's chance from a plain bot, by running its reasoning with other random numbers."""
    temperament, dice = temperament_of(level, view), np.random.default_rng([seat, view.number])
    observation = Observation(seat, view, None, prompt_of(view, seat))
    forecast = as_seen_by(temperament, observation, forecast)
    trials = Trials.draw(view, forecast, affordable(temperament.trials, view), dice)
    choices = choices_from(temperament, observation, trials, COMPANY_SAMPLES, dice)
    return np.bincount(choices[:, 0], minlength=len(NUMBERS)) / COMPANY_SAMPLES


def temperament_of(level: Level, view: View) -> Temperament:
    too_clumsy = in_overtime(view) and level in ("easy", "normal")  # to end the match on purpose
    return TEMPERAMENTS["hard" if too_clumsy else level]


def affordable(trials: int, view: View) -> int:
    return trials * FULL_EFFORT_SEATS // max(len(view.living), FULL_EFFORT_SEATS)


def respond(temperament: Temperament, observation: Observation, forecast: Forecast, seed: int) -> Decision:
    view: View = observation.view
    dice = np.random.default_rng([abs(seed), seed < 0])
    if observation.prompt.zombie:  # a zombie has nothing at stake, so it just keeps the living guessing
        return Decision((int(dice.integers(*ZOMBIE_RANGE, endpoint=True)),))
    trials = Trials.draw(view, forecast, affordable(temperament.trials, view), dice)
    worth = worth_to(temperament, observation, trials, observation.seat)
    choice = tuple(sorted(choices_from(temperament, observation, trials, 1, dice)[0].tolist()))
    partner = partner_of(view, observation.seat)
    if partner is None:
        return Decision(choice)

    wish = worth_to(temperament, observation, trials.given(observation.seat, choice), partner)
    proposal = good_choice(prompt_of(view, partner), wish, 0, dice)
    if observation.heard is None:
        return Decision(choice, proposal)
    heard = tuple(observation.heard)
    if not _allows(observation.prompt, heard):
        return Decision(choice, proposal, agrees=False)
    own, asked = worth(np.array([choice, heard]))
    complies = bool(own - asked <= temperament.generosity)
    return Decision(heard if complies else choice, proposal, agrees=complies or temperament.bluffs)


def choices_from(
    temperament: Temperament, observation: Observation, trials: Trials, count: int, dice: np.random.Generator
) -> Array:
    """Draws `count` choices, shaped [choice, hand], as this bot would make them after these trials."""
    view, prompt, seat = observation.view, observation.prompt, observation.seat

    def best(count: int, *, stirs: bool) -> Array:
        worth = worth_to(temperament, observation, trials, seat, stirs)
        return shortlist(prompt, worth, temperament.mixing, dice).sample(count, dice)

    choices = best(count, stirs=False)
    wary = wariness(view, seat, trials.predictability) if temperament.guards else 0
    restless = dice.binomial(count, temperament.stirring * (1 - wary))
    if restless and may_stir(view, seat, trials.judge(seat, choices[:1]), temperament.content):
        choices[:restless] = best(restless, stirs=True)
    if temperament.guards:
        choices = spread_opening(view, prompt, choices, dice)
    choices = _slips(temperament, prompt, guarded(view, prompt, choices, wary, dice), dice)
    for habit in observation.habits.get(seat, ()):
        if len(fitting := _fitting(observation, habit)):
            worth = worth_to(temperament, observation, trials, seat)
            kept = Shortlist(fitting, worth(fitting), WITHIN_A_HABIT).sample(count, dice)
            choices = np.where(
                dice.random((count, 1)) < habit.rate * (1 - TEMPTED * _sureness(observation)), kept, choices
            )
    return _exploit_remembered(observation, trials, choices, dice)


def _exploit_remembered(
    observation: Observation, trials: Trials, choices: Array, dice: np.random.Generator
) -> Array:
    """Swaps a rival's choices for the best reply, as often as it is sure of a remembered player's number.

    In those it drops its habit, its slips and its scattering.
    """
    known = [n for n, seat in enumerate(trials.living) if seat in observation.past]
    sure = max((float(trials.predictability[n]) for n in known), default=0)
    if not sure:
        return choices
    worth = worth_to(POUNCING, observation, trials, observation.seat)
    replies = shortlist(observation.prompt, worth, POUNCING.mixing, dice).sample(len(choices), dice)
    return np.where(dice.random((len(choices), 1)) < sure, replies, choices)


def _sureness(observation: Observation) -> float:
    """The highest rate among the remembered habits of others that apply in this round, or 0."""
    view = observation.view
    read = (
        (seat, habit)
        for seat, habits in observation.habits.items()
        if seat != observation.seat
        for habit in habits
    )
    arising = (
        h for seat, h in read if Situation(view.history, view.round.rules, seat).fitting(h.name) is not None
    )
    return max((habit.rate for habit in arising), default=0)


def _fitting(observation: Observation, habit: Habit) -> Array:
    """The legal numbers that fit the habit, shaped [choice, hand]."""
    fits = Situation(observation.view.history, observation.view.round.rules, observation.seat).fitting(
        habit.name
    )
    legal = legal_numbers(observation.prompt)
    return (legal[:0] if fits is None else legal[fits[legal]])[:, None]


def worth_to(
    temperament: Temperament, observation: Observation, trials: Trials, writer: int, stirs: bool = False
) -> Worth:
    """What each choice of `writer` is worth to the bot."""
    value = first_place_worth if temperament.plays_for_first else points_worth

    me = trials.living.index(observation.seat)
    rivals = np.delete(trials.predictability, me)
    usual = np.median(rivals) if len(rivals) > 2 else 0  # too few rivals can't show what is usual
    grudges = temperament.vigilance * np.maximum(trials.predictability - temperament.tolerance * usual, 0)
    grudges[me] = 0

    def worth(choices: Array) -> Array:
        verdicts = trials.judge(writer, choices)
        total = value(observation.view, observation.seat, verdicts.deltas)
        total = total + ending_bonus(observation.view, verdicts)
        for rival in np.flatnonzero(grudges):
            total -= grudges[rival] * verdicts.winners[rival]
        average: Array = (total + liveliness(verdicts) if stirs else total).mean(axis=-1)
        return average

    return worth


def _slips(temperament: Temperament, prompt: Prompt, best: Array, dice: np.random.Generator) -> Array:
    wishes = dice.normal(best * temperament.overshoot, temperament.tremble)
    whims = dice.random((len(best), 1)) < temperament.whim
    return made_legal(prompt, np.where(whims, dice.choice(LIKED_NUMBERS, best.shape), wishes))


def partner_of(view: View, seat: int) -> int | None:
    assert view.round is not None
    return next((sum(pair) - seat for pair in view.round.pairs if seat in pair), None)


def prompt_of(view: View, seat: int) -> Prompt:
    assert view.round is not None
    return prompt_for(view.round.rules, view.history[-1].sheet.numbers.get(seat, ()) if view.history else ())


def _allows(prompt: Prompt, choice: Numbers) -> bool:
    try:
        prompt.check(choice)
    except Refusal:
        return False
    return True
