"""Training. Prediction never imports anything from here."""
