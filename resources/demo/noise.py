"""Random fields from which patchy landscapes are cut."""

import numpy as np


def smooth_noise(rng: np.random.Generator, side: int, *scales: float) -> np.ndarray:
    """A square that tiles without seams, with unit variance and blobs of each scale, in pixels."""
    frequency_squared = np.fft.fftfreq(side)[:, None] ** 2 + np.fft.rfftfreq(side) ** 2
    # A Gaussian blur's variance falls as 1 / scale^2, so these weights make it grow with the scale.
    power = sum(scale**3 * np.exp(-4 * np.pi**2 * scale**2 * frequency_squared) for scale in scales)
    spectrum = np.fft.rfft2(rng.standard_normal((side, side))) * np.sqrt(power)
    field = np.fft.irfft2(spectrum, (side, side))
    return (field - field.mean()) / field.std()
