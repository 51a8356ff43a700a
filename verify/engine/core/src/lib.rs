//! Exact probing, NI, SNI and PINI verdicts for masked circuits.
