"""The pictures of Of Popes & Plagues."""
