"""Advice from the view alone: a fitted guess at the chance of winning, with short playouts on top."""
