"""Why a request came to its result."""
