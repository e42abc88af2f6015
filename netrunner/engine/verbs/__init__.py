"""What a decker can do. `engine.actions` lists the verbs."""
