"""Light work is done at once. A request that proves heavy is answered again, by a worker."""
