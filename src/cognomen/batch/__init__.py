"""Resumable runs over many documents.

The main process streams the inputs into shards (``shards``) and is the only writer of the output (``folder``). An
executor, local or Dask's (``executors``), calls one shard function (``worker``), which has a supervised process do the
reading and finding, so that no input can take more than that process down. ``readers.batches`` reads the folder.
"""
