"""Makes the plan of a net, from a seed or from a scenario, and builds a world from a plan."""
