"""The front ends: the screen, plain text, JSON lines, the Python API, and printed reports."""
