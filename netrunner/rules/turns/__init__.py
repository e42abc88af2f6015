"""How time passes and actions are taken: offers, rolls, chains, timers and signals."""
