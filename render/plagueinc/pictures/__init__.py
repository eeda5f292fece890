"""The pictures. What a decision needs is set at 40 px or more, to be read at 300 px wide."""
