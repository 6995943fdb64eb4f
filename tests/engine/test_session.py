import pytest

from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.engine import events
from game.engine.board import EASY, EXPERT
from game.engine.dealing import Deal
from game.engine.options import CHOICES, GENTLE, Options
from game.engine.session import THINKING_SECONDS
from game.engine.table import DealSource, EarlierTries, Phase
from tests.engine.helpers import DEAL, Rig, lone_words

BIG = Deal(EXPERT, CLASSIC, (*range(18),) * 2, (0,) * 18 + (1,) * 18)
CLEARED = (0, 3, 1, 4, 2, 5)


def faces_seen(rig):
    return [place.face for place in rig.view.places]


@pytest.mark.parametrize(("pace", "seconds"), [("0.9", 0.9), ("2", 2)])
def test_a_mismatch_locks_the_board_and_saves_no_press(pace, seconds):
    rig = Rig(pace=pace).press(0, 1, 2)
    assert rig.after(seconds - 0.01).showing == (0, 1)
    assert rig.press(3).after(0.02).showing == ()
    assert rig.view.flips == (0, 1)


@pytest.mark.parametrize("first", [2, 1])
def test_until_next_flip_starts_a_move_with_any_unmatched_card(first):
    rig = Rig(pace="flip").press(0, 1)
    assert rig.after(1000).showing == (0, 1)
    assert rig.press(first).view.showing == (first,)
    assert rig.press(first + 3).view.found == 1


def test_until_next_flip_waits_two_seconds_for_the_computer():
    rig = Rig("computer", pace="flip").press(0, 1, 2)
    assert rig.after(1.99).showing == (0, 1)
    assert rig.after(0.02).showing == ()
    assert len(rig.after(1.1).showing) == 1


def test_an_option_neither_deals_again_nor_stretches_the_lock():
    rig = Rig().press(0, 1)
    rig.after(0.8)
    rig.session.configure(Options(clock="off", lang="de", memory="perfect"))
    assert (rig.after(0.11).showing, rig.view.moves) == ((), 1)


def test_time_runs_from_the_first_flip_to_the_last_match():
    rig = Rig()
    rig.after(50)
    assert rig.elapsed == 0
    rig.press(0).after(7)
    assert rig.elapsed == 7
    rig.press(3, 1, 4, 2, 5).after(50)
    assert rig.elapsed == 7


def test_a_refused_deck_leaves_the_game_in_hand():
    rig = Rig().press(0)
    with pytest.raises(Refusal):
        rig.session.new_game(deck=lone_words("a"))
    assert rig.press(3).view.found == 1


def test_what_happened_is_published():
    rig = Rig("2").press(0, 1)
    rig.after(1)
    rig.press(0, 3, 1, 4, 2, 5)
    assert isinstance(rig.events[0], events.Dealt)
    assert rig.events[1:6] == [
        events.Flipped(0, seat=0, others=()),
        events.Missed(1, seat=0, others=(0,)),
        events.TurnedBack((0, 1)),
        events.Flipped(0, seat=1, others=()),
        events.Matched(3, seat=1, others=(0,)),
    ]
    assert rig.events[-1] == events.Finished(5, seat=1, others=(2,))


def test_the_table_tells_nothing_of_a_hidden_card():
    table = Rig().press(4).table
    assert table.sides == {4: 1}
    assert [table.card(position) for position in range(6)].count(None) == 5


def pairs_passed_over(memory, seed):
    """How often the computer began a move elsewhere although both cards of a pair had shown."""
    rig, count = Rig("computer", BIG, seed, memory=memory), 0
    while not rig.view.over:
        down = [p for p, place in enumerate(rig.view.places) if place.owner is None]
        rig.press(*down[:2]).after(60)  # the person, who has no memory at all
    shown, taken = set(), set()
    for event in rig.events:
        if isinstance(event, events.Flipped) and event.seat == 1:
            known = {p for p in shown - taken if (p + 18) % 36 in shown}
            count += bool(known) and event.position not in known
        if isinstance(event, events.Flip):
            shown.add(event.position)
        if isinstance(event, events.Matched):
            taken |= {event.position, *event.others}
    return count


def test_the_computer_watches_cards_and_remembers_as_the_option_says():
    forgetful, good, perfect = (
        sum(pairs_passed_over(memory, seed) for seed in range(5)) for memory in CHOICES["memory"]
    )
    assert forgetful > good > perfect == 0


def test_the_computer_brings_nothing_from_the_last_deal():
    def first_move(rig):
        return rig.press(0, 1).after(0.9 + 2 * THINKING_SECONDS + 0.01).flips

    for seed in range(10):
        used = Rig("2", BIG, seed, memory="perfect", pace="flip").press(*range(36))
        used.session.play(BIG, "computer", Options(memory="perfect"))
        assert first_move(used) == first_move(Rig("computer", BIG, seed, memory="perfect"))


def test_the_computer_waits_for_a_sound_to_end_and_the_lock_does_not():
    rig = Rig("computer").press(0, 1)
    rig.session.hold_computer(5)
    assert rig.after(0.91).showing == ()
    assert len(rig.after(4).flips) == 2
    assert len(rig.after(0.1).flips) == 3
    rig.session.hold_computer(10)
    rig.session.hold_computer(0)  # The sound is muted.
    assert len(rig.after(THINKING_SECONDS - 0.1).flips) == 3
    assert len(rig.after(0.1).flips) == 4


def test_the_computer_waits_while_the_board_is_covered():
    rig = Rig("computer").press(0, 1)
    for flips in 2, 3:  # It waits before each of its two cards.
        rig.is_covered = True
        assert len(rig.after(60).flips) == flips
        rig.is_covered = False
        assert len(rig.after(THINKING_SECONDS).flips) == flips + 1


def test_undo_brings_back_the_game_whole():
    rig, undisturbed = (Rig("computer", BIG, memory="perfect").press(0, 18, 1, 2) for _ in "12")
    for each in rig, undisturbed:
        each.after(0.5)
    before = rig.table
    rig.session.new_game(EASY, "1", SETS["animals"])
    rig.after(100)
    rig.session.new_game()  # a second stray tap does not lose it
    rig.session.undo()
    assert rig.table._replace(clock=None) == before._replace(clock=None)
    assert rig.elapsed == 0.5
    assert rig.session._round.seen_cards == undisturbed.session._round.seen_cards
    assert rig.after(0.39).showing == (1, 2)
    assert rig.after(0.02).showing == ()


def test_undo_lasts_until_the_next_flip():
    rig = Rig().press(0)
    rig.session.new_game()
    assert rig.table.can_undo
    assert not rig.press(1).table.can_undo
    rig.session.undo()
    assert rig.view.flips == (1,)


@pytest.mark.parametrize(("seconds", "can_undo"), [(1.9, True), (2.1, False)])
def test_only_a_result_that_was_barely_seen_can_be_brought_back(seconds, can_undo):
    rig = Rig().press(*CLEARED)
    rig.after(seconds)
    rig.session.new_game()
    assert rig.table.can_undo == can_undo


@pytest.mark.parametrize("source", [DealSource(True, to_beat=9), DealSource(day="2026-12-25")])
def test_the_result_of_a_challenge_or_a_daily_deal_can_be_brought_back_however_late(source):
    rig = Rig(source=source).press(*CLEARED)
    result = rig.table
    for drop in (
        rig.session.new_game,
        lambda: rig.session.play(DEAL, "1", Options(), source._replace(to_beat=5)),
        lambda: rig.session.configure(Options(start="up")),
    ):
        rig.after(1000)
        drop()
        rig.session.undo()
        assert rig.table == result
        assert result.score == 3


def test_pause_stops_the_clock_the_lock_and_the_computer_and_hides_the_faces():
    rig = Rig("computer").press(0, 3, 1, 2)
    rig.after(0.5)
    rig.session.pause_or_resume()
    rig.press(4).after(100)
    assert (faces_seen(rig), rig.table.sides, rig.elapsed) == ([None] * 6, {}, 0.5)
    rig.session.pause_or_resume()
    assert rig.after(0.39).showing == (1, 2)
    assert rig.after(0.02).showing == ()
    assert len(rig.after(THINKING_SECONDS).showing) == 1


def test_look_first_shows_every_card_until_start():
    rig = Rig(start="look").press(0)
    assert (faces_seen(rig), rig.after(60).flips, rig.elapsed) == ([*DEAL.faces], (), 0)
    rig.session.start()
    assert faces_seen(rig.press(0)) == [0, *[None] * 5]


def test_the_computer_looks_too():
    rig = Rig("computer", BIG, start="look", memory="perfect")
    rig.session.start()
    assert rig.press(0, 1).after(100).scores == (0, 18)


def test_face_up_has_no_lock_and_no_computer():
    rig = Rig("computer", start="up").press(0, 1)
    assert (rig.table.players, rig.table.phase, rig.view.showing) == ("1", Phase.OPEN, ())
    assert rig.events[0] == events.Dealt(computer_left=True)
    assert rig.press(1, 4).view.found == 1
    assert faces_seen(rig) == [*DEAL.faces]


def test_a_card_that_is_chosen_face_up_can_be_put_down_at_no_cost():
    rig = Rig("2", start="up").press(0)
    rig.after(5)
    assert (rig.press(0).view.flips, rig.events[-1], rig.elapsed) == ((), events.PutDown(0), 0)
    assert rig.press(1, 4, 2, 2, 1).view.flips == (1, 4)
    assert (rig.view.scores, rig.view.turn) == ((1, 0), 1)


def test_face_up_every_move_passes_the_turn():
    rig = Rig("2", start="up")
    turns = [rig.press(*move).view.turn for move in [(0, 3), (1, 2), (1, 4), (2, 5)]]
    assert (turns[:3], rig.view.scores) == ([1, 0, 1], (2, 1))


def test_gentle_cannot_be_paused_but_a_pause_from_before_can_be_ended():
    rig = Rig(start="up", counts="off").press(0)
    rig.session.pause_or_resume()
    rig.session.configure(Options(**GENTLE))
    assert rig.table.phase is Phase.PAUSED
    for _ in range(2):
        rig.session.pause_or_resume()
        assert rig.table.phase is Phase.OPEN


@pytest.mark.parametrize("source", [DealSource(), DealSource(linked=True)])
@pytest.mark.parametrize(("choice", "afterwards"), [(None, "computer"), ("1", "1"), ("2", "2")])
def test_the_computer_comes_back_after_face_up_unless_others_were_chosen(
    source, choice, afterwards
):
    rig = Rig("computer", source=source)
    rig.session.configure(Options(start="up"))
    if choice or not source.linked:
        rig.session.new_game(EASY, choice)
        assert rig.events[-1] == events.Dealt(computer_left=False)
    rig.session.configure(Options())
    assert rig.table.players == afterwards


@pytest.mark.parametrize(
    ("leave", "come_back"), [("pause_or_resume", "pause_or_resume"), ("new_game", "undo")]
)
def test_the_computer_waits_its_usual_time_after_a_break(leave, come_back):
    rig = Rig("computer").press(0, 1)
    rig.after(0.9 + THINKING_SECONDS - 0.05)
    getattr(rig.session, leave)()
    getattr(rig.session, come_back)()
    assert len(rig.after(THINKING_SECONDS - 0.01).flips) == 2
    assert len(rig.after(0.02).flips) == 3


@pytest.mark.parametrize(
    ("presses", "twin"),
    [
        ((0, 1), None),
        ((0, 1, 0), None),
        ((0, 1, 0, 2), 3),
        ((0, 1, 0, 2, 0), 3),
        ((0, 1, 0, 2, 3), 0),
        ((0, 1, 2, 4, 1), 4),
        ((0, 1, 0, 2, 0, 3), None),
        ((0, 1, 0, 3, 1, 2), None),
    ],
)
def test_two_wrong_tries_in_a_row_show_the_twin_but_only_face_up(presses, twin):
    assert Rig(start="up").press(*presses).table.hinted == twin
    assert Rig(pace="flip").press(*presses).table.hinted is None


def test_another_way_to_start_deals_again_and_undo_takes_that_back():
    rig = Rig(start="up").press(0)
    rig.session.configure(Options(start="down"))
    rig.session.configure(Options(start="down", sound="on"))
    assert rig.view.flips == ()
    rig.session.undo()
    assert (rig.table.options, rig.view.flips) == (Options(start="up", sound="on"), (0,))


@pytest.mark.parametrize("source", [DealSource(True, to_beat=9), DealSource(day="2026-12-25")])
@pytest.mark.parametrize("starts", [["up"], ["look"], ["up", "down"], ["look", "up", "down"]])
def test_another_way_to_start_keeps_a_chosen_deal_but_gives_no_score(source, starts):
    rig = Rig(source=source).press(0)
    for start in starts:
        rig.session.configure(Options(start=start))
        assert (rig.session.deal, rig.table.source, rig.view.flips) == (DEAL, source, ())
    rig.session.start()
    assert rig.press(*CLEARED).view.over
    assert rig.table.score == 0


def test_a_look_at_the_cards_is_not_undone():
    rig = Rig().press(0)
    rig.session.configure(Options(start="up"))
    assert rig.session.deal == DEAL
    rig.session.new_game()
    rig.session.undo()
    assert rig.press(*CLEARED[1:]).view.over
    assert rig.table.score == 0


def test_a_shuffle_that_was_face_up_is_shuffled_again_before_it_is_hidden():
    rig = Rig(deal=BIG, start="up")
    rig.session.configure(Options())
    assert (rig.session.deal == BIG, rig.table.past.was_face_up) == (False, False)


@pytest.mark.parametrize("source", [DealSource(True, to_beat=9), DealSource(day="2026-12-25")])
@pytest.mark.parametrize(
    "swap",
    [
        lambda session: session.new_game(),
        lambda session: session.new_game(players="1"),
        lambda session: session.configure(Options(start="look")),
    ],
    ids=["restart", "players", "start"],
)
def test_an_untouched_challenge_or_daily_deal_can_be_brought_back(source, swap):
    rig = Rig(source=source)
    before = rig.table
    rig.session.play(DEAL, "1", Options(), source)  # The same deal again loses nothing.
    assert not rig.table.can_undo
    swap(rig.session)
    rig.session.undo()
    assert (rig.table._replace(past=EarlierTries()), rig.session.deal) == (before, DEAL)


def test_undo_goes_back_through_a_daily_deal_to_the_game_before_it():
    rig = Rig().press(0)
    rig.session.play(BIG, "1", Options(), DealSource(day="2026-12-25"))
    rig.session.new_game()
    rig.session.undo()
    assert rig.session.deal == BIG
    rig.session.undo()
    assert (rig.session.deal, rig.view.flips, rig.table.can_undo) == (DEAL, (0,), False)


def test_other_options_alone_are_no_game_to_go_back_to():
    rig = Rig()
    rig.session.new_game(deck=lone_words("abc"), options=Options(**GENTLE))
    assert not rig.table.can_undo


def test_undo_restores_the_options_that_a_link_replaced_but_not_later_choices():
    rig = Rig(pace="2", lang="de").press(0)
    rig.session.play(BIG, "2", Options(clock="off", start="look"), DealSource(linked=True))
    rig.session.configure(rig.table.options._replace(sound="on"))
    rig.session.undo()
    assert rig.table.options == Options(pace="2", lang="de", sound="on")
    assert (rig.session.deal, rig.view.flips) == (DEAL, (0,))
