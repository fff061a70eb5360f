"""The forms in which a trained network serves."""
