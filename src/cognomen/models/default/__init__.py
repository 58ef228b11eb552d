"""The bundled model, and all that the ``default`` recipe trains."""
