"""The engine and Expert again, compiled by Numba for training and the arena.

They must agree move for move with `parchis.engine` and `parchis.ai.expert`, whose names they keep.
"""
