"""bundle-importer and dataclass-code. Python imports this by itself as it starts."""

import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

# Nothing but built-in modules can be imported yet.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

_modules: dict[str, tuple[bool, bytes]] = {}
_generated: "dict[str, CodeType]" = {}


def add(bundle: bytes) -> None:
    """Make a bundle from `parchis.tools.build.bytecode` importable."""
    modules, generated = marshal.loads(bundle)
    _modules.update(modules)
    if generated:
        import dataclasses

        _generated.update(generated)
        vars(dataclasses)["exec"] = _exec_generated


def _exec_generated(source: str, *namespaces: dict[str, object]) -> None:
    exec(_generated.get(source, source), *namespaces)


class _Importer:
    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in _modules:
            return None
        return ModuleSpec(name, self, is_package=_modules[name][0])  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        pass

    def exec_module(self, module: "ModuleType") -> None:
        if module.__name__.startswith("parchis."):
            module.__file__ = f"/{module.__name__.replace('.', '/')}.py"
        exec(marshal.loads(_modules[module.__name__][1]), vars(module))


add(zipimport.zipimporter(__file__.rpartition("/")[0]).get_data("bundle"))
sys.meta_path.insert(0, _Importer())
