"""A person choosing a move: the count picked, the move being looked at, and what to say."""

from typing import NamedTuple

from parchis.app.boundary.frame import Choice, Frame, SquareNumber
from parchis.engine.board import NEST
from parchis.engine.moves import counts_taken, duty, refusal, refusals
from parchis.engine.refusal import DUTIES
from parchis.engine.rules import CROWN
from parchis.engine.state import Move, State

from .geometry import geometry_of
from .narration import Narrator, bonuses
from .scene import Scene, colour_of
from .timeline import Moment


class Advice(NamedTuple):
    best: Move
    chances: dict[Move, str]
    text: str


class MovePicker:
    def __init__(self, state: State, moment: Moment, narrator: Narrator) -> None:
        self._state = state
        self._scene = moment.scene
        self._tray = moment.tray
        self._narrator = narrator
        self._playable = [i for i in range(len(self._tray)) if self._moves(i)]
        # Players count a bonus straight away, so it comes before a die that is still in hand.
        self._token = min(self._playable, key=lambda i: self._tray[i].face > 0)
        self._is_picked = False
        """Whether the count is the player's choice, and not just preselected."""
        self._looking_at: Move | None = None
        self._destinations: list[Move] = []
        """The moves of a tapped piece that has several, while the player picks among them."""
        self._remark = ""
        self.advice: Advice | None = None

    @property
    def is_explaining(self) -> bool:
        return bool(self._remark or self._looking_at or self._destinations)

    def advise(self, advice: Advice) -> None:
        """Show the best move, and from now on the chances of each."""
        self.pick(next(i for i in self._playable if advice.best in self._moves(i)))
        self.advice, self._looking_at, self._is_picked = advice, advice.best, False

    def pick(self, token: int) -> None:
        """Select a die or a bonus, or say why it cannot be played yet."""
        self._looking_at, self._destinations, self._remark = None, [], ""
        if token in self._playable:
            self._token, self._is_picked = token, True
        elif 0 <= token < len(self._tray):
            count = self._tray[token].value
            refused = [r for (_, c), r in refusals(self._state).items() if c == count]
            # The nest comes first and the goal last, and neither makes the best explanation.
            refused.sort(
                key=lambda r: (r.reason not in DUTIES, r.step in (NEST, self._state.board.goal))
            )
            self._remark = self._narrator.refusal(self._state, refused[0]) if refused else ""

    def tap(self, piece: int, landing: int | None, *, previewed: bool) -> Move | None:
        """The move to play for a tapped piece, once the player has seen where it leads.

        `landing` is the count of the move whose destination was tapped, if one was.
        """
        if piece not in self._scene.steps or colour_of(piece) != self._state.mover:
            return None
        step = self._scene.steps[piece]
        ways = {i: m for i in self._playable for m in self._moves(i) if m.step == step}
        offered, self._destinations = self._destinations, []
        if picked := next((m for m in offered if (m.step, m.spent) == (step, landing)), None):
            return picked
        destinations = sorted(set(ways.values()), key=lambda move: move.target)
        is_settled = self._is_picked or landing is not None or self._looking_at in destinations
        if len(destinations) > 1 and not is_settled:
            self._looking_at, self._destinations, self._remark = None, destinations, ""
            return None
        if move := ways.get(self._token):
            if previewed or move == self._shown():
                return move
            self._looking_at, self._remark = move, ""
            return None

        refused = refusal(self._state, step, self._tray[self._token].value)
        self._remark = self._narrator.refusal(self._state, refused) if refused else ""
        # If another count can move the piece, that is what the player most likely means.
        self._token = next(iter(ways), self._token)
        self._looking_at = ways.get(self._token)
        return None

    def fill(self, frame: Frame, *, forced: bool) -> None:
        """Put the choice in a frame. A forced move is shown, but plays itself."""
        moves, shown = self._destinations or self._moves(self._token), self._shown()
        turn, count = self._state.turn, self._tray[self._token].value
        if turn is not None and not self._destinations:
            frame["headline"] = self._narrator.turn(turn, count)
        frame["detail"] = self._prompt(forced=forced)
        frame["explains"] = frame["detail"] != self._usual_prompt(forced=forced)
        frame["choices"] = [self._choice(move) for move in moves]
        frame["shown"] = None if shown is None else moves.index(shown)
        frame["picked"] = None if self._destinations else self._token
        frame["playable"] = self._playable
        if not forced:
            frame["tappable"] = [p for p in self._scene.steps if colour_of(p) == self._state.mover]

    def _moves(self, token: int) -> list[Move]:
        """The moves that use up a die or a bonus."""
        state, held = self._state, self._tray[token]
        legal = () if held.spent else state.legal
        return [move for move in legal if held.value in counts_taken(state, move)]

    def _shown(self) -> Move | None:
        moves = self._destinations or self._moves(self._token)
        return moves[0] if len(moves) == 1 else self._looking_at

    def _choice(self, move: Move) -> Choice:
        shown = choice(self._state, move, self._scene, self._narrator)
        if self._destinations:
            shown |= {"lit": True, "badge": shown["badge"] or str(move.spent)}
        if self.advice:
            shown |= {"chance": self.advice.chances.get(move), "best": move == self.advice.best}
        return shown

    def _usual_prompt(self, *, forced: bool) -> str:
        state, narrator = self._state, self._narrator
        if forced:
            return narrator.words("prompt-forced", move=narrator.route(state.mover, state.legal[0]))
        return narrator.words("prompt-move", n=self._tray[self._token].value)

    def _prompt(self, *, forced: bool) -> str:
        state, narrator, words = self._state, self._narrator, self._narrator.words
        if self._destinations:
            return words("prompt-destination")
        if self._remark and self._looking_at:
            return f"{self._remark} {words('prompt-instead', n=self._looking_at.spent)}"
        if self._remark:
            return self._remark
        if self.advice and self._looking_at == self.advice.best:
            return self.advice.text
        if move := self._looking_at:
            route, action = narrator.route(state.mover, move), narrator.action(state, move)
            return words("prompt-confirm", move=route, action=action)

        binding = duty(state)
        count = self._tray[self._token].value
        others = sorted({self._tray[i].value for i in self._playable} - {count})
        parts = [narrator.duty(state.turn, binding)] if binding and state.turn is not None else []
        if forced:
            parts.append(self._usual_prompt(forced=True))
        elif count == CROWN:
            parts.append(words("prompt-crown"))
        else:
            key = "prompt-move" if state.mover == state.turn else "prompt-partner"
            parts.append(words(key, n=count))
            if others and not binding:
                parts.append(words("prompt-other", n=words.listed(others, "or")))
        return " ".join(parts)


def choice(state: State, move: Move, scene: Scene, narrator: Narrator) -> Choice:
    """A move as the board and its button show it."""
    colour = state.mover
    piece = scene.leaver(colour, move.step)
    landing, _ = scene.moved(piece, move.target).spots()[piece]
    if move.captures:
        landing, _ = scene.spots()[scene.leaver(*move.captures[0])]
    number: SquareNumber | None = None
    if state.board.on_circuit(move.target):
        square = state.board.square[colour][move.target]
        number = {"text": str(square), "at": geometry_of(state.board).squares[square].label}
    route, bonus = narrator.route(colour, move), bonuses(move)
    then = narrator.words("action-then", move=route, n=bonus.removeprefix("+"))
    return {
        "step": move.step,
        "count": move.spent,
        "piece": piece,
        "action": narrator.action(state, move),
        "route": route,
        "caption": then if bonus else route,
        "via": scene.passed(colour, move),
        "landing": landing,
        "number": number,
        "captures": bool(move.captures),
        "badge": bonus,
    }
