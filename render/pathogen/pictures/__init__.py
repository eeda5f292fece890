"""Pathogen's pictures."""
