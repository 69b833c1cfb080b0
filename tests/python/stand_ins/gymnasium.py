"""The few parts of Gymnasium that our environments use, for machines that do not have it."""
from types import GenericAlias, SimpleNamespace

import numpy as np


class Discrete:
    def __init__(self, n):
        self.n = n


class Box:
    def __init__(self, low, high, shape=None, dtype=np.float32):
        self.low, self.high, self.shape, self.dtype = low, high, shape or low.shape, dtype

    def contains(self, array):
        return (array.shape == self.shape and array.dtype == self.dtype
                and (self.low <= array).all() and (array <= self.high).all())


class Dict(dict):
    def contains(self, value):
        return value.keys() == self.keys() and all(self[key].contains(value[key]) for key in self)


class Env:
    __class_getitem__ = classmethod(GenericAlias)

    def reset(self, *, seed=None):
        if seed is not None or not hasattr(self, "np_random"):
            self.np_random = np.random.default_rng(seed)


def register(name, entry_point):
    pass


spaces = SimpleNamespace(Discrete=Discrete, Box=Box, Dict=Dict)
