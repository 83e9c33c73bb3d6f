"""A finite population, whose true figures are plain sums that share no code with the estimator."""

import numpy as np

_UNITS_A_STRATUM = 20_000


class Population:
    """Arrays are draws x units, and `reference` has a third axis for the parts of a fractional label."""

    def __init__(self, case, random):
        land = case.landscape
        self.classes = len(land.reference)
        self.draws_a_stratum = max(_UNITS_A_STRATUM // case.cluster, 4000)
        self.stratum = np.repeat(np.arange(len(land.weight)), self.draws_a_stratum)
        shape = (len(self.stratum), case.cluster)

        def chances(parts=1):
            own, shared = random.random((*shape, parts)), random.random((shape[0], 1, 1))
            if case.patchy:
                return np.where(random.random(shared.shape) < case.correlation, shared, own)
            return np.where(random.random(own.shape) < case.correlation**0.5, shared, own)

        self.mapped = _pick(land.mapped[self.stratum][:, None], chances()[..., 0])
        self.reference = _pick(land.reference[self.mapped][:, :, None], chances(case.parts))
        wrong = self.mapped != self.reference[..., 0]
        mended, spoiled = case.second_map or (0, 0)
        changed = chances()[..., 0] < np.where(wrong, mended, spoiled)
        other = np.where(wrong, self.reference[..., 0], (self.mapped + 1) % self.classes)
        self.second = np.where(changed, other, self.mapped)

        sizes = random.integers(1, case.cluster + 1, shape[0]) if case.ragged else case.cluster
        self.present = np.broadcast_to(np.arange(case.cluster) < np.reshape(sizes, (-1, 1)), shape)
        # Units that the map gets wrong are smaller, so that ignoring area would bias the figures.
        self.area = self.present * case.area_range ** -(random.random(shape) ** np.where(wrong, 0.5, 1))
        stratum_area = np.bincount(self.stratum, self.area.sum(axis=1))
        self.pixels = land.weight * np.bincount(self.stratum, self.present.sum(axis=1)) / stratum_area
        self._share = self.area * (land.weight / stratum_area)[self.stratum, None]
        region = np.broadcast_to(case.region, land.weight.shape)
        self.inside = random.random(shape[0]) < region[self.stratum]
        self.holds = land.mapped > 0
        self.share_inside = np.bincount(self.stratum, self._share.sum(axis=1) * self.inside)

    def truth(self):
        """Each measure as an array. The whole population is one hectare."""
        area = self._matrix(self.mapped)
        matrix = area / area.sum()
        hit, mapped, true = matrix.diagonal(), matrix.sum(axis=1), matrix.sum(axis=0)
        chance = mapped @ true
        with np.errstate(invalid="ignore"):
            return {
                "area_ha": area.sum(axis=0),
                "area_proportion": true,
                "overall_accuracy": np.array([hit.sum()]),
                "users_accuracy": hit / mapped,
                "producers_accuracy": hit / true,
                "f1": 2 * hit / (mapped + true),
                "iou": hit / (mapped + true - hit),
                "kappa": np.array([(hit.sum() - chance) / (1 - chance)]),
                "difference": np.array([self._matrix(self.second).trace() / area.sum() - hit.sum()]),
            }

    def _matrix(self, mapped):
        matrix = np.zeros((self.classes, self.classes))
        share = self._share * self.inside[:, None] / self.reference.shape[2]
        np.add.at(matrix, (mapped[..., None], self.reference), share[..., None])
        return matrix


def _pick(probabilities, chance):
    return (chance[..., None] > probabilities.cumsum(axis=-1)[..., :-1]).sum(axis=-1)
