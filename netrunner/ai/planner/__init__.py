"""How to get into a system and at what it holds, from a view alone. Rivals play by it, and the bots build on it."""
