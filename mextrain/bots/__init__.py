"""Computer players. They read a View and nothing else."""

best_train = None
