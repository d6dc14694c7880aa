"""The pages Course, Exercises and Interview."""
