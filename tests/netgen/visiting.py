"""A decker who cannot fail, calling on one system of a generated net."""

from copy import deepcopy
from itertools import chain

from netrunner import content
from netrunner.netgen.generator import generate
from netrunner.netgen.pathfinding import Pathfinder
from tests.scenes import Table

SURE = 40


class Visit(Table):
    """Every gate stands, but no wire fires and no beat comes: the question is what a system gives."""

    def __init__(self, net, name):
        self.net = deepcopy(net)
        self.net.job.schedule, self.net.job.window_ms = [], 600_000
        for system in self.net.systems.values():
            system.wires = []
        super().__init__(self.net, skill=SURE, hacking=SURE, carry=("recon", "webster", "decrypt"))
        self.plan = self.net.systems[name]
        self.travel(name)

    def travel(self, goal):
        for name in Pathfinder(self.net).cheapest(self.view.at, goal, self.view.line)[1:]:
            self.walk("floor")
            if not self.offers(f"go {name}"):
                self.become("admin")
            self.act(f"go {name}")
            if self.view.here.security != "public":
                self.become("user")
        self.walk("floor")

    def become(self, access):
        rungs = content.rules().access
        while rungs[self.view.here.access] < rungs[access]:
            self.finish(f"hack {self.view.at}")

    def walk(self, area):
        if self.view.area != area and not self.offers(f"go {area}"):
            self.become("admin")
            self.act("disable all")
        if self.view.area != area:
            self.act(f"go {area}")

    def file(self, holding):
        return holding_of(self.net.systems[self.view.at], holding)

    def use(self, verb, holding):
        """Goes to a holding's file, gets past its grade, and does that to it."""
        file = self.file(holding)
        self.walk(file.area)
        self.attempt(f"crack {file.name}").finish(f"{verb} {file.name}")
        return file

    def holds(self, key):
        return any(each.held and (each.kind, each.system) == (key.kind, key.system) for each in self.view.keys)

    def knows(self, name):
        return any(system.name == name for system in self.view.systems)


def holding_of(system, holding):
    names = [paper.name for paper in content.holdings()[holding].papers]
    return next((file for file in system.files if file.name in names), None)


def visits(nets, kind, suits=lambda _net, _system: True):
    """To each system of a kind that is not a target, where every verb has appeared."""
    more = (generate(key, 4) for key in range(2000))
    for net in (net for net in chain(nets, more) if net.tier >= 3 and net.job.twist in (None, "no-map")):
        for system in net.systems.values():
            if system.kind == kind and system is not net.target and suits(net, system):
                yield Visit(net, system.name)
