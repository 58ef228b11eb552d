"""What is known about personal names, whatever the model, reader or export."""
