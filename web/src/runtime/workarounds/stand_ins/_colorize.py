"""no-colours"""


class Plain(str):
    def __getattr__(self, name: str) -> "Plain":
        return self


def get_theme(**options: bool) -> Plain:
    return Plain()


def can_colorize(**options: object) -> bool:
    return False
