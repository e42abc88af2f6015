"""Keepers, rivals and drones: arriving, fighting and leaving. `ai.minds` chooses their actions."""
