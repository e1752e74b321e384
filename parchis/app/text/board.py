"""What is written on the board: the labels of its controls, and its banners."""

PHRASES = {
    "zoom.in": ("Zoom in on the moves", "Acercar las jugadas"),
    "zoom.out": ("Show the whole board", "Ver todo el tablero"),
    "banner.third.1": ("Three sixes!", "¡Tres seises!"),
    "banner.third.2": ("Three doubles!", "¡Tres dobles!"),
}
