"""Everything that chooses actions: opponents' minds, the planner, bots and the coach."""
