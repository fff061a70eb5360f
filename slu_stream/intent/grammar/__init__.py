"""The grammar decoder: the template sentences that sound most like some path of a lattice."""
