"""Reads the commands out of a page of the docs, and runs them."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from mmdet_uav.cli.main import main

ROOT = Path(__file__).parents[1]


def blocks(page, *languages):
    """Each fenced block in one of these languages, as the language and the text."""
    found = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", page.read_text("utf-8"))
    return [block for block in found if block[0] in languages]


def split(text):
    parts = re.split(r"&&|\n", text.replace("\\\n", " "))
    return [words for part in parts if (words := shlex.split(part, comments=True))]


def commands(page):
    return [words for _, text in blocks(page, "sh") for words in split(text)]


def run_command(words):
    if words[0] == "mmdet-uav":
        assert main(words[1:]) == 0, words
    else:
        subprocess.run([Path(sys.executable).with_name(words[0]), *words[1:]], check=True)
