"""The one board that the networks have learned."""

from parchis.engine.board import USUAL_BOARD

BOARD = USUAL_BOARD
GOAL, LAST_ON_CIRCUIT = BOARD.goal, BOARD.last_on_circuit
SQUARE, STEP = BOARD.square, BOARD.step
