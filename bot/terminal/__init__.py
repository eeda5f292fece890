"""The command line's own work: self-play, replays and the local trial."""
