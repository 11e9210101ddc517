#!/usr/bin/env python3
"""Exits with 42 if the input is exactly as the statement says, and else with 43."""

import re
import sys

text = sys.stdin.buffer.read().decode("latin-1")
size = re.match(r"(50|[1-4][0-9]|[1-9]) (50|[1-4][0-9]|[1-9])\n", text)
is_valid = (
    size is not None
    and re.fullmatch(rf"([-+|.#ST]{{{size[2]}}}\n){{{size[1]}}}", text[size.end() :]) is not None
    and text.count("S") == text.count("T") == 1
)
sys.exit(42 if is_valid else 43)
