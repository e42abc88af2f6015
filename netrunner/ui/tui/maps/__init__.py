"""Geometry for the net map and for floor plans. No rules, and nothing that a view does not hold."""
