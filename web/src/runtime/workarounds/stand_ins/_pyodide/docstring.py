"""no-method-help"""


def get_cmeth_docstring(function: object) -> str:
    return ""
