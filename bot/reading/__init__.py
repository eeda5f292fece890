"""The one reader of typed text: actions, players, topics and time zones."""
