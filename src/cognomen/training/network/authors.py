from cognomen.training.works.authors import learn_authors as learn_authors
