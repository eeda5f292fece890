"""What a league shows: in its channel, and privately."""
