"""Train a model on your own labelled documents."""

from cognomen.cli.train.cognn import bilstm_crf, cognn, crf, glove
from cognomen.cli.train.default import default
from cognomen.cli.train.svm import dictionaries, structural_svm, svm

COMMANDS = (crf, bilstm_crf, cognn, glove, default, svm, structural_svm, dictionaries)
