"""From text to tokens and features, and from tag scores back to names."""
