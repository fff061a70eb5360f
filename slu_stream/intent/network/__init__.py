"""The neural decoder: the LatticeRNN, and the CRF that chooses a path and its slots."""
