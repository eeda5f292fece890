"""Drawing and thinking off the event loop, and background tasks on it."""
