"""A hidden Markov model that gives the probability of a step at each point of each series.

`fit` runs the passes. Each takes a noise model from `noise`, prior odds from `neighbours` and the
forward-backward algorithm from `posterior`, on the tables that `panels` lays out.
"""
