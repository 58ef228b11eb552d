"""The CogNN paper's recipes: GloVe, the CRF, Bi-LSTM-CRF and CogNN, and the grid search."""
