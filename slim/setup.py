"""Hand setuptools the libraries that settings.ini names under [slim], with the whole library's lower bounds."""

import re
from configparser import ConfigParser

from setuptools import setup

config = ConfigParser(default_section="")
config.read("settings.ini", encoding="utf-8")
settings = config["DEFAULT"]
bounds = {re.split(r"[^\w-]", line)[0]: line for line in settings["requirements"].split()}
groups = {
    group: [name if "<" in name else bounds[name] for name in names.split()]  # a cap stands as written
    for group, names in config["slim"].items()
}

setup(
    author=settings["author"],
    license_expression=settings["license"],
    install_requires=groups.pop("always"),
    extras_require=groups,
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
