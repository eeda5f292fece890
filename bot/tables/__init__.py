"""Lobbies, seats, the move path and pacing. Nothing here knows Discord."""
