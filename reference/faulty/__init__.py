"""Variants that are wrong or insecure, kept so that the audit can show how. Do not use them.

A name with `printed` follows a listing in the copy of the paper that we read, which may have been
damaged by text extraction. A name with `code` is our model of the authors' program at the revision
that its module names.
"""
