"""How the model of works is learnt."""
