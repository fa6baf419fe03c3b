"""One module or package a calculator, each with a `CALCULATOR`. Its name gives the slug.

Modules that start with an underscore hold what several calculators share.
"""

from importlib import import_module

from calc.ui.calculator import Calculator


def slugs() -> list[str]:
    import pkgutil  # The browser asks for calculators by name, and never needs this.

    names = (module.name for module in pkgutil.iter_modules(__path__))
    return sorted(name.replace("_", "-") for name in names if not name.startswith("_"))


def load(slug: str) -> Calculator:
    calculator: Calculator = import_module(f"{__name__}.{slug.replace('-', '_')}").CALCULATOR
    return calculator
