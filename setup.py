"""Hand the metadata in settings.ini to setuptools."""

from configparser import ConfigParser

from setuptools import setup

config = ConfigParser(default_section="")
config.read("settings.ini", encoding="utf-8")
settings = config["DEFAULT"]

setup(
    author=settings["author"],
    license_expression=settings["license"],
    install_requires=settings["requirements"].split(),
    extras_require={name: packages.split() for name, packages in config["extras"].items()},
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
