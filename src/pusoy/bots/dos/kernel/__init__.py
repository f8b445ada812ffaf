"""Pusoy Dos on bitboards, compiled by Numba. Internal: `pusoy.dos` is the authority on the rules.

A set of cards is an int64 in which a card's bit is its value under the house's suit order, so
each rank is four adjacent bits. A move is the set of its cards, and a pass is 0. State lives in
NumPy records, which kernels take by reference: make `np.zeros(n, DEAL)` and pass `deals[i]`.

A module that imports its neighbours by relative names also runs uncompiled, as part of `plain`.
"""
