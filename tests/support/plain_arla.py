"""ARLA and its baselines as plain loops, straight from their definitions."""

from collections import Counter
from fractions import Fraction

import numpy as np

INVALID = -99


def slices(side, patch, parts):
    for start in range(0, side, patch or side):
        indices = np.arange(start, min(start + (patch or side), side))
        yield from (slice(run[0], run[-1] + 1) for run in np.array_split(indices, parts) if len(run))


def aggregated(classes, patch, parts, sensitivity, priority=None):
    """With no `priority` list, the classes are 0 and 1."""
    result = np.full(classes.shape, INVALID)
    for rows in slices(classes.shape[0], patch, parts):
        for columns in slices(classes.shape[1], patch, parts):
            counts = Counter(value for value in classes[rows, columns].ravel().tolist() if value != INVALID)
            if counts:
                needed = Fraction(str(sensitivity)) * sum(counts.values()) / 100
                first = [code for code in ([1] if priority is None else priority) if counts[code] >= needed]
                otherwise = 0 if priority is None else min(counts, key=lambda code: (-counts[code], code))
                result[rows, columns] = first[0] if first else otherwise
    return np.where(classes == INVALID, INVALID, result)


def matrix(prediction, label, codes=(0, 1)):
    return [[int(((prediction == row) & (label == column)).sum()) for column in codes] for row in codes]


def cells(entry):
    return [[entry["tn"], entry["fn"]], [entry["fp"], entry["tp"]]]


def buffered(label, distance):
    rows, columns = np.indices(label.shape)
    result = label.copy()
    for (row, column), own in np.ndenumerate(label):
        near = label[(rows - row) ** 2 + (columns - column) ** 2 <= distance**2]
        if ((near != own) & (near != INVALID)).any():
            result[row, column] = INVALID
    return result


def soft_matrix(prediction, label, sigma, codes=(0, 1)):
    rows, columns = np.indices(label.shape)
    result = np.zeros((len(codes), len(codes)))
    for row, column in np.argwhere((prediction != INVALID) & (label != INVALID)):
        down, across = abs(rows - row), abs(columns - column)
        inside = (np.maximum(down, across) <= round(4 * sigma)) & (label != INVALID)
        weights = np.exp(-(down**2 + across**2) / 2 / sigma**2) * inside
        memberships = [weights[label == code].sum() / weights.sum() for code in codes]
        result += np.minimum.outer([float(prediction[row, column] == code) for code in codes], memberships)
    return result
