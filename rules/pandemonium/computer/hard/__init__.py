"""The `hard` level: a search of whole turns, in a small model of one round."""
