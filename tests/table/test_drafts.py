"""What was sent counts, and so does what was only typed."""

import pytest

from tests.table.party import rigged, scripted
from yomiai.catalog import GAMES
from yomiai.core.bots import Decision
from yomiai.games.beauty.rules.rulebook import Rule
from yomiai.host.bot_jobs import pending_bot_jobs
from yomiai.table.flow import EDITING_SECONDS


def start(party, game, clock="120"):
    party.tv.do("configure", game=game)
    guests = party.start(4, clock=clock)
    party.think()
    return guests


def counted(party, seat):
    return party.record.last.choices.get(seat)


def close(party):
    number = party.record.number
    while party.record.number == number:
        party.wait(1)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["choose", "draft"])
def test_a_choice_or_a_legal_draft_outlives_a_sleep_and_a_crash(party, game, kind):
    ann, *others = start(party, game)
    choice = scripted(party.match, 0, salt=3)
    assert ann.move(kind, choice=choice) is None
    party.restart()
    for guest in others:
        guest.connect()
    party.tv.do("resume")
    party.wait(40)
    party.play_step()
    assert counted(party, 0) == choice


def test_a_draft_counts_when_the_clock_runs_out_and_shows_to_nobody_else(party):
    ann, ben, *_ = start(party, "beauty")
    ben.fetch()
    heard = len(ben.heard)
    ann.move("draft", choice=[4])
    ann.move("draft", choice=[42])
    ben.fetch()
    assert len(ben.heard) == heard and (ann.me["draft"], ann.me["choice"]) == ([42], None)
    party.wait(120)
    assert counted(party, 0) == (42,)


@pytest.mark.parametrize("edit", [None, [], [420], "junk"])
@pytest.mark.parametrize("sent", [None, (7,)])
def test_a_withdrawn_or_illegal_draft_leaves_what_was_sent(party, edit, sent):
    ann, *_ = start(party, "beauty")
    if sent:
        ann.write(*sent)
    ann.move("draft", choice=[42])
    assert ann.move("draft", choice=edit) is None and ann.me["draft"] is None
    party.wait(120)
    assert counted(party, 0) == sent


@pytest.mark.parametrize("finished", [False, True])
def test_the_table_waits_for_an_edit_and_the_edit_counts(party, finished):
    ann, *others = start(party, "sumo", clock="off")
    first, second = (
        next(c for salt in range(9) if (c := scripted(party.match, 0, salt)) != scripted(party.match, 0)),
        scripted(party.match, 0),
    )
    ann.move("choose", choice=first)
    ann.move("draft", choice=[])
    for guest in others:
        guest.move("choose", choice=scripted(party.match, guest.me["seat"]))
    party.wait(EDITING_SECONDS - 1)
    ann.move("choose" if finished else "draft", choice=second)
    assert ann["turn"]["closes"] == party.now + (3 if finished else EDITING_SECONDS)
    close(party)
    assert counted(party, 0) == second


@pytest.mark.parametrize("kind", ["choose", "draft"])
def test_someone_who_keeps_changing_holds_the_table_for_a_third_of_the_clock(party, kind):
    guests = start(party, "beauty", clock="60")
    for guest in guests:
        guest.write(50)
    number = party.record.number
    for second in range(20):
        assert party.record.number == number
        guests[0].move(kind, choice=[second])
        party.wait(1)
    assert counted(party, 0) == (19,)


def test_a_bot_that_stands_in_keeps_what_its_owner_left(party):
    ann, ben, *_ = start(party, "beauty")
    ann.move("draft", choice=[42])
    ben.write(7)
    party.tv.do("lend", person=ann.person).do("lend", person=ben.person)
    party.devices[:2] = []
    party.play_step()
    assert (counted(party, 0), counted(party, 1), party.record.stood_in) == ((42,), (7,), set())


@pytest.mark.parametrize("lent", [False, True])
def test_a_proposal_at_the_last_moment_leaves_the_partners_number(make_party, lent):
    party = make_party(games=rigged(drawn=(Rule.PRISONERS_DILEMMA,)))
    guests = party.start(4) if lent else party.start(1, bots=3)
    partner = party.match.step.partners[0]
    if lent:
        guests[partner].write(50)
        party.tv.do("lend", person=guests[partner].person)
    party.room.bots_decided([(job, Decision((50,))) for job in pending_bot_jobs(party.room.table)])
    party.wait(89.988)
    assert guests[0].move("say", choice=[20]) is None
    assert [job.observation.seat for job in pending_bot_jobs(party.room.table)] == ([] if lent else [partner])
    party.wait(0.1)
    assert counted(party, partner) == (50,)


def test_entries_stay_open_while_every_phone_is_asleep(party):
    ann, *others = start(party, "sumo", clock="off")
    ann.move("choose", choice=scripted(party.match, 0))
    for guest in (ann, *others):
        guest.drop()
    party.wait(600)
    assert others[0].connect().me["prompt"]
