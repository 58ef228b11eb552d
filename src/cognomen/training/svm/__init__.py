"""The investigator paper's recipes: the SVM and the structural SVM, and their dictionaries."""
