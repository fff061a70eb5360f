"""From audio to an action: people ordering coffee in a noisy kitchen."""
