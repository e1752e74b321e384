"""The one board that the networks have learned."""

from parchis.engine.rules import Rules

BOARD = Rules().gameboard
GOAL, LAST_ON_CIRCUIT = BOARD.goal, BOARD.last_on_circuit
SQUARE, STEP = BOARD.square, BOARD.step
