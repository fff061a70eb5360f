"""Changing models while serving."""
