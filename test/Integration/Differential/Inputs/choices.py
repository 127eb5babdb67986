# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Records the choices that make a random program, so that it can be made smaller.

Choices come in groups, one for each step. The first option is always the simplest.
"""

import random


class Choices:
    def __init__(self, seed, groups=None):
        """Draws from `seed`, or replays `groups` with zeros after their ends."""
        self.seed = seed
        self.rng = random.Random(seed)
        self.replayed = groups
        self.groups = [[]]

    def next_group(self, most):
        """Starts another group, unless there are enough."""
        count = len(self.groups)
        if self.replayed is None:
            is_more = count == 1 or (count <= most and self.rng.random() < 0.8)
        else:
            is_more = count < len(self.replayed)
        self.groups += [[]] * is_more
        return is_more

    def below(self, count):
        group = self.groups[-1]
        if self.replayed is None:
            number = self.rng.randrange(count)
        else:
            numbers = self.replayed[len(self.groups) - 1]
            number = numbers[len(group)] if len(group) < len(numbers) else 0
        group.append(min(number, count - 1))
        return group[-1]

    def pick(self, options):
        return options[self.below(len(options))]

    def chance(self, tenths):
        return self.below(10) >= 10 - tenths

    def shuffled(self, items):
        rest = list(items)
        return [rest.pop(self.below(len(rest))) for _ in items]


def list_simpler(groups):
    for position in reversed(range(1, len(groups))):
        yield groups[:position] + groups[position + 1 :]
    for position, group in enumerate(groups):
        for place, number in enumerate(group):
            for less in sorted({0, number // 2, number - 1} - {number, -1}):
                simpler = [*group[:place], less, *group[place + 1 :]]
                yield [*groups[:position], simpler, *groups[position + 1 :]]


def shrink(groups, fails, tries):
    """Returns the simplest choices found in `tries` for which `fails` holds."""
    passed = []
    while True:
        for simpler in list_simpler(groups):
            if simpler in passed:
                continue
            if (tries := tries - 1) < 0:
                return groups
            if fails(simpler):
                groups = simpler
                break
            passed.append(simpler)
        else:
            return groups
