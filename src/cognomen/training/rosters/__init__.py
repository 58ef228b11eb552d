"""Training the model of rosters, on labelled pages and made-up ones."""
