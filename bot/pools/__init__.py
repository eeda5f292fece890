"""Drawing and thinking, off the event loop."""
