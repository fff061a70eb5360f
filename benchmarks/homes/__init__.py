"""Whole homes in a real Home Assistant, and sentences said in them."""
