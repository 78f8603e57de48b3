"""Cyberattack: four to six continents win or lose together."""

from game.rules.cyberattack import attack_steps, money_steps, quiz_steps
from game.rules.cyberattack.game import Cyberattack

GAME = Cyberattack

# The step modules fill the vocabulary as they are imported.
__all__ = ["GAME", "Cyberattack", "attack_steps", "money_steps", "quiz_steps"]
