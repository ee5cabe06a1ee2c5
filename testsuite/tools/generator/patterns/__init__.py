"""Patterns that unguided statements seldom form, with random details.

To add one, put a module in this directory.  Its WEIGHTS maps each of its
generators to a relative frequency; all other statements add up to about 100.
A generator takes a Scope and returns lines of C that fold their results into
the checksum h, or raises NotApplicable.  search.py is a short example.
"""

import importlib
import pkgutil

WEIGHTS = {generate: weight for module in pkgutil.iter_modules(__path__)
           for generate, weight
           in importlib.import_module(f".{module.name}", __name__).WEIGHTS.items()}
