"""Doctrines for breaking into a system, from a view alone. Rivals play by them, and the bots build on them.

A doctrine takes a `DecisionContext` and returns a move, or None if it has nothing to do. So `a(ctx) or b(ctx)` tries
two in order.
"""
