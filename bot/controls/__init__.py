"""What each button, list and form does. `ops.py` lists them all."""
