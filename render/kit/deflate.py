"""The quickest zlib that this machine has. ISA-L's is six times as fast as Python's own."""

import zlib
from importlib import import_module

try:
    quick_zlib = import_module("isal.isal_zlib")
except ImportError:  # It has no build for some processors, such as Windows on Arm.
    quick_zlib = zlib
