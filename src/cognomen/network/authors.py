from cognomen.works.authors import description as description
