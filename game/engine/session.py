"""Holds the game in play and its one timer. Every change goes through `Session._commit`."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from game.cards.deck import Deck
from game.cards.sets import CLASSIC
from game.engine import computer, events
from game.engine.board import BOARDS, EASY, Board
from game.engine.dealing import Deal, deal, fitting_board
from game.engine.options import DEFAULTS, Options, Pace, Players, changed, write_options
from game.engine.round import Round
from game.engine.rules import Game, flip, put_down, turn_back
from game.engine.seen import Seen
from game.engine.stopwatch import Stopwatch
from game.engine.table import SHUFFLED, DealSource, EarlierTries, Phase, Table
from game.engine.view import view_of

# A mismatch locks the board. With "Until next flip", the time applies only when the computer plays
# next, because the computer never presses a card.
LOCK_SECONDS: dict[Pace, float] = {"0.9": 0.9, "2": 2.0, "flip": 2.0}
THINKING_SECONDS = 1.1  # The computer waits this long before each flip.

Watcher = Callable[[Table, events.Event], None]


class Timer(Protocol):
    def cancel(self) -> None: ...


class Loop(Protocol):
    """Describes the part of an asyncio event loop that a session needs."""

    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...


class Dropped(NamedTuple):
    """Holds a round that a new deal has replaced, with the options that Undo brings back."""

    round: Round
    options: Options


class Session:
    """Has a method for each thing that a player can do, and tells its watchers the result.

    Call `new_game` or `play` first. A call that does not apply now changes nothing.
    """

    table: Table

    def __init__(self, loop: Loop, rng: Random, is_covered: Callable[[], bool]) -> None:
        self._loop, self._rng = loop, rng
        self._is_covered = is_covered  # This says whether something hides the board.
        self.watchers: list[Watcher] = []
        self.options = DEFAULTS
        self._round = Round(Deal(EASY, CLASSIC, (), ()), "1", "down", SHUFFLED, Game((0, 0)), {})
        self._dropped: list[Dropped] = []  # Undo takes the last of these. A flip empties the list.
        self._seen = Seen()
        self._timer: Timer | None = None
        self._held_until = 0.0  # The computer does not flip before this time.
        self._wish = EASY  # The player chose this board. A small deck may get a smaller one.

    @property
    def deal(self) -> Deal:
        """Return the deal. It includes hidden cards, so it is for links and never for drawing."""
        return self._round.deal

    def new_game(
        self,
        board: Board | None = None,
        players: Players | None = None,
        deck: Deck | None = None,
        options: Options | None = None,
    ) -> None:
        """Deal a new game, and keep whatever is not given. A deck that is too small is refused."""
        deck = deck or self.deal.deck
        old = self.deal
        is_all = old.board not in BOARDS.values() and not {*old.deck.pairs}.isdisjoint(deck.pairs)
        usual = old.board if is_all or old.board.pairs == deck.capacity else self._wish
        self._seen.note(self._round)
        dealt = deal(fitting_board(board or usual, deck), deck, self._rng, self._seen.met(deck))
        self.play(dealt, players or self._round.chosen_players, options or self.options)

    def play(
        self, deal: Deal, players: Players, options: Options, source: DealSource = SHUFFLED
    ) -> None:
        """Begin a game with this deal, and keep the old one for Undo if it is worth keeping."""
        now, start, old = self._loop.time(), options.start, self._round
        computer_waits = start == "up" and players == "computer"  # It would take every pair.
        players = "1" if computer_waits else players
        game = Game(deal.faces, seats=1 if players == "1" else 2, match_keeps_turn=start != "up")
        self._seen.note(old)
        # A new shuffle is unknown to the player, even if it happens to repeat an earlier one.
        past = EarlierTries() if source == SHUFFLED else self._seen.past(deal)
        new = Round(deal, players, start, source, game, {}, looking=start == "look")._replace(
            computer_waits=computer_waits,
            past=past._replace(was_face_up=past.was_face_up or start != "down"),
            met_before=self._seen.met(deal.deck),
        )
        if old.is_worth_keeping(now) and old._replace(wait=Stopwatch()) != new:
            self._dropped.append(Dropped(old.stopped(now), self.options))
        self.options, self._wish = options, _wish_after(self._wish, deal)
        self._commit(new, events.Dealt(computer_left=computer_waits and not old.computer_waits))

    def undo(self) -> None:
        if self._dropped:
            self._seen.note(self._round)
            earlier, options = self._dropped.pop()
            if self._seen.past(earlier.deal).was_face_up and not earlier.game.over:
                earlier = earlier._replace(past=earlier.past._replace(was_face_up=True))
            self.options = options._replace(start=earlier.start)
            self._wish = _wish_after(self._wish, earlier.deal)
            self._commit(earlier.returned_to(), events.Undone())

    def configure(self, options: Options, next_deck: Deck | None = None) -> None:
        """Change the options. If the cards must start in another way, the deal begins again."""
        old = self._round
        is_edited = next_deck not in (None, old.deal.deck)
        if options.start == old.start:
            before, self.options = self.options, options
            chosen = write_options(options, before)  # Undo must not take these changes back.
            self._dropped = [Dropped(each, changed(its, chosen)) for each, its in self._dropped]
            self._commit(old, events.Configured(before))
        elif old.source == SHUFFLED and (options.start == "down" or old.game.over or is_edited):
            # The player has seen these cards, so shuffle them again.
            self.new_game(deck=next_deck, options=options)
        else:
            self.play(old.deal, old.chosen_players, options, old.source)

    def start(self) -> None:
        if self.table.phase is Phase.LOOKING:
            seen_cards = computer.study(self.table.view, self._rng)
            started = self._round._replace(looking=False, seen_cards=seen_cards)
            self._commit(started, events.Started())

    def pause_or_resume(self) -> None:
        if self.table.phase is Phase.PAUSED:
            self._commit(self._round.returned_to()._replace(paused=False), events.Resumed())
        elif self.table.can_pause:
            stopped = self._round.stopped(self._loop.time())
            self._commit(stopped._replace(paused=True), events.Paused())

    def can_press(self, position: int) -> bool:
        can_flip = turn_back(self._round.game).can_flip(position)
        return self.table.phase is Phase.OPEN and (can_flip or self._is_chosen(position))

    def press(self, position: int) -> None:
        if not self.can_press(position):
            return
        if self._is_chosen(position):
            without = self._round._replace(game=put_down(self._round.game))
            self._commit(without, events.PutDown(position))
        else:
            self._flip(position)

    def hold_computer(self, seconds: float) -> None:
        """Make the computer wait this long from now, for example while a card's sound plays."""
        self._held_until = self._loop.time() + seconds
        self._schedule(self.table.phase)

    def _is_chosen(self, position: int) -> bool:
        return self._round.start == "up" and position in self._round.game.showing

    def _computer_flips(self) -> None:
        if self._is_covered():  # The player would miss the card.
            self.hold_computer(THINKING_SECONDS)
        else:
            seen_cards, memory = self._round.seen_cards, self.options.memory
            self._flip(computer.choose(seen_cards, self.table.view, memory, self._rng))

    def _flip(self, position: int) -> None:
        before = self._round.game
        game = flip(turn_back(before), position)
        event = _outcome(game)(position, before.turn, before.showing)
        seen_cards = self._round.seen_cards
        if self._round.players == "computer":
            seen_cards = computer.watch(seen_cards, view_of(game, [position]))
        if self._round.start == "up":  # A miss has nothing to turn back, so there is no wait.
            game = turn_back(game)
        self._dropped = []
        new = self._round._replace(game=game, seen_cards=seen_cards, wait=Stopwatch())
        self._commit(new, event)

    def _turn_back(self) -> None:
        game = self._round.game
        turned = self._round._replace(game=turn_back(game), wait=Stopwatch())
        self._commit(turned, events.TurnedBack(game.showing))

    def _commit(self, new: Round, event: events.Event) -> None:
        """Store a new round, start the timer that it needs, and call the watchers."""
        self._round = new = new.running(self._loop.time())
        phase = new.phase(self.options.pace)
        self._schedule(phase)
        self.table = Table(
            view=view_of(new.game, new.visible),
            sides={position: new.deal.sides[position] for position in new.visible},
            board=new.deal.board,
            deck=new.deal.deck,
            players=new.players,
            source=new.source,
            options=self.options,
            phase=phase,
            clock=new.clock,
            can_undo=bool(self._dropped),
            past=new.past,
            met=new.met(),
        )
        for watcher in self.watchers:
            watcher(self.table, event)

    def _schedule(self, phase: Phase) -> None:
        """Start the timer that a phase needs, if any, instead of the old one.

        The time that has already passed is subtracted, so changing an option makes no wait longer.
        """
        if self._timer:
            self._timer.cancel()
        waited = self._round.wait.read(now := self._loop.time())
        match phase:
            case Phase.LOCKED:
                left, then = LOCK_SECONDS[self.options.pace] - waited, self._turn_back
            case Phase.THINKING:
                left, then = (
                    max(THINKING_SECONDS - waited, self._held_until - now),
                    self._computer_flips,
                )
            case _:
                self._timer = None
                return
        self._timer = self._loop.call_later(max(0.0, left), then)


def _wish_after(wish: Board, deal: Deal) -> Board:
    """Return the board to use next: this deal's, unless a small deck forced it on the player."""
    room = min(wish.pairs, deal.deck.capacity)
    forced = [board for board in BOARDS.values() if board.pairs <= room][-1:]
    return deal.board if deal.board in BOARDS.values() and deal.board not in forced else wish


def _outcome(game: Game) -> type[events.Flip]:
    if game.showing:
        return events.Missed if game.mismatch else events.Flipped
    return events.Finished if game.over else events.Matched
