"""The ``default`` recipe, which makes the bundled model."""
