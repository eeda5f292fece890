"""The computer players of Of Popes & Plagues."""
