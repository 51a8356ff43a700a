"""Decide claims about gadgets, and compare each verdict with the one recorded for it."""

from maskproof.verify.audit.claim import Claim, Instance, Outcome, Row
from maskproof.verify.audit.reader import read_claims
from maskproof.verify.audit.run import audit, exit_status

__all__ = ["Claim", "Instance", "Outcome", "Row", "audit", "exit_status", "read_claims"]
