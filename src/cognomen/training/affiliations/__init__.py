"""Training the model that gives names their affiliation, role and degrees."""
