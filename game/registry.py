"""The games there are. A game's parts are found by its id, and loaded only when they are needed."""

GAME_IDS = ("cyberattack", "odin")
"""A new game goes at the end, since game codes hold the position."""
