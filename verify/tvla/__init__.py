"""The fixed-against-random t-test on simulated power traces of machine code."""

from maskproof.verify.tvla.plotting import plot
from maskproof.verify.tvla.result import Point, TTest
from maskproof.verify.tvla.run import load_code, tvla
from maskproof.verify.tvla.samples import Sample
from maskproof.verify.tvla.saving import save

__all__ = ["Point", "Sample", "TTest", "load_code", "plot", "save", "tvla"]
