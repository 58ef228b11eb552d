"""Paper 2's recipes: the SVM and the structural SVM, and their dictionaries."""
