"""The labels of the controls on the board."""

PHRASES = {
    "zoom.in": ("Zoom in on the moves", "Acercar las jugadas"),
    "zoom.out": ("Show the whole board", "Ver todo el tablero"),
}
