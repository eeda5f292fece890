"""Leagues: who plays whom, what a game is worth, and the rounds that run themselves."""
