"""Gradient descent for the kernel's networks. It runs only compiled, together with the kernel."""

from typing import Final

from mextrain.bots.kernel.network import GATES, HIDDEN, INPUTS, ROWS, Network

MOST_NOTED: Final = 64
BATCH: Final = 4500
GATES_PACE: Final = 3


class Pupil:
    """Trains a network by Adam. `rare` damps the steps of an input that is seldom set."""

    def __init__(self, network: Network, rare: float) -> None:
        self.network = network
        self.rare = rare
        self.rate_of_learning = 0.0

    def note(self) -> None:
        """Keep what the network has just read, until the error of its answer is known."""
        network = self.network
        self.counts[self.noted] = network.input_count
        self.first_gates[self.noted] = network.first_gate
        for entry in range(network.input_count):
            self.places[self.noted][entry] = network.places[entry]
            self.values[self.noted][entry] = network.values[entry]
        for unit in range(HIDDEN):
            self.hidden[self.noted][unit] = network.hidden[unit]
            self.gates[self.noted][unit] = network.gates[unit]
        self.noted += 1

    def correct(self, error: float) -> None:
        """Back-propagate the error of the last answer noted, and forget that answer."""
        self.noted -= 1
        self.waiting += 1
        hidden = self.hidden[self.noted]
        for unit in range(HIDDEN):
            self.errors[unit] = error * self.gates[self.noted][unit] * (hidden[unit] > 0)
        self._add_to_slopes(0, self.first_gates[self.noted])
        for unit in range(HIDDEN):
            self.errors[unit] = error * hidden[unit]
        self._add_to_slopes(self.first_gates[self.noted], self.counts[self.noted])

    def _add_to_slopes(self, start: int, stop: int) -> None:
        for entry in range(start, stop):
            place = self.places[self.noted][entry]
            value = self.values[self.noted][entry]
            self.times_set[place] += 1
            self.input_squares[place] += value * value
            for unit in range(HIDDEN):
                self.slopes[place][unit] += value * self.errors[unit]

    def scale(self, place: int) -> float:
        """One over the usual size of an input that is set."""
        return ((self.times_set[place] + 1) / (self.input_squares[place] + 1)) ** 0.5

    def learn(self) -> None:
        """Once a batch is full, take one step as if the inputs were scaled."""
        if self.waiting < BATCH:
            return
        self.waiting = 0
        self.steps += self.rate_of_learning > 0
        rate = self.rate_of_learning * min(1.0, self.steps / 300.0)
        for place in range(ROWS):
            scale = GATES_PACE if GATES <= place < INPUTS else self.scale(place)
            row = self.network.weights.rows[place]
            for unit in range(HIDDEN):
                slope = self.slopes[place][unit]
                self.slopes[place][unit] = 0
                self.momentum[place][unit] += 0.1 * (slope - self.momentum[place][unit])
                self.energy[place][unit] += 0.01 * (slope * slope - self.energy[place][unit])
                step = self.momentum[place][unit] / (self.energy[place][unit] + self.rare) ** 0.5
                row[unit] -= rate * scale * step
