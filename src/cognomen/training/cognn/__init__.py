"""Paper 1's recipes: GloVe, the CRF, Bi-LSTM-CRF and CogNN, and the grid search."""
