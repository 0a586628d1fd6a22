import random
from itertools import islice

import numpy as np

from solver.kuan import fit_order
from solver.kuan.prover import NETWORKS_SHAPE


def test_fitting_learns_to_put_a_cheap_move_first(monkeypatch):
    monkeypatch.setattr(fit_order, "STEPS", 150)
    teacher = fit_order.Teacher(np.zeros(NETWORKS_SHAPE, np.float32), random.Random(0))
    endless = (lesson for _ in range(1000) for lesson in teacher.lessons(stones=10))
    lessons = list(islice(endless, 500))
    weights = fit_order.fit(lessons[:400], np.random.default_rng(0))

    def merit_of_first(lesson):
        ranks = np.maximum(lesson.features @ weights[:-1] + weights[-1], 0) @ fit_order.SIGNS
        return lesson.merits[ranks.argmax()]

    by_chance = np.mean([lesson.merits.mean() for lesson in lessons[400:]])
    assert np.mean([merit_of_first(lesson) for lesson in lessons[400:]]) > 1.5 * by_chance
