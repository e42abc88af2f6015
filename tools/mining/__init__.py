"""Mining puzzles from bots' runs. `tools/mine_puzzles.py` is the command."""
