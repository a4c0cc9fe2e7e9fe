"""HTTP and the socket, and nothing else."""
