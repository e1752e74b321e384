"""The names of the computer's players, and of the faces that people choose from."""

# Each is something of its seat's colour, so that a name is enough to find the pieces by.
_COMPUTERS = {
    "yellow": ("Lemon", "Limón"),
    "blue": ("Blueberry", "Arándano"),
    "red": ("Strawberry", "Fresa"),
    "green": ("Lime", "Lima"),
    "orange": ("Tangerine", "Mandarina"),
    "purple": ("Grape", "Uva"),
    "cyan": ("Frosty", "Hielo"),
    "pink": ("Candy", "Chuche"),
}

_FACES = {
    "smile": ("Smile", "Sonrisa"),
    "cat": ("Cat", "Gato"),
    "bear": ("Bear", "Oso"),
    "rabbit": ("Rabbit", "Conejo"),
    "glasses": ("Glasses", "Gafas"),
    "pirate": ("Pirate", "Pirata"),
    "crown": ("Crown", "Corona"),
    "cap": ("Cap", "Gorra"),
    "bow": ("Bow", "Lazo"),
    "moustache": ("Moustache", "Bigote"),
    "martian": ("Martian", "Marciano"),
    "flower": ("Flower", "Flor"),
}

PHRASES = {
    **{f"computer.{colour}": name for colour, name in _COMPUTERS.items()},
    **{f"face.{face}": name for face, name in _FACES.items()},
}
