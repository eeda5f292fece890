"""Work that runs by the clock: timers and backups."""
