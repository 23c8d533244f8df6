"""Read and write hero files, word lists and saves."""
