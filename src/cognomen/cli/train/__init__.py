"""``cognomen train RECIPE``: a module for each family of recipes."""

import pkgutil
from importlib import import_module

import typer


def register(app: typer.Typer) -> None:
    recipes = typer.Typer(no_args_is_help=True, help="Train a model on your own labelled documents.")
    for module in pkgutil.iter_modules(__path__):
        if module.name != "options":
            import_module(f"{__name__}.{module.name}").register(recipes)
    app.add_typer(recipes, name="train")
