"""Measurements, each with its comparison and target, as lines of a table."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    label: str
    value: str
    comparison: str = ""
    target: str = ""
    met: bool | None = None


def timed(label, seconds):
    return Row(label, f"{seconds:.3f} s")


def peer(label, seconds, ours, faster_by=None):
    """`seconds` is None for a peer that is not installed."""
    if seconds is None:
        return Row(label, "-", "not installed")
    ratio = seconds / ours
    target = (f"at least {faster_by}x", ratio >= faster_by) if faster_by else ()
    return Row(label, f"{seconds:.3f} s", f"{ratio:.1f}x ours", *target)


def multiple(label, seconds, base, base_name, at_most=None):
    ratio = seconds / base
    target = (f"at most {at_most}x", ratio <= at_most) if at_most else ()
    return Row(label, f"{seconds:.3f} s", f"{ratio:.1f}x {base_name}", *target)


def beside(seconds, decoding, peer_name, peer_seconds, megabytes):
    """The columns that say where a time stands."""
    floor = f"{seconds / decoding:5.1f}x decoding" if decoding else ""
    ahead = f"{peer_seconds / seconds:4.1f}x as fast as {peer_name}" if peer_seconds else ""
    return f"{floor:<16}{ahead:<34}{megabytes:5.0f} MB"


def limited(label, value, unit, limit):
    return Row(label, f"{value:.0f} {unit}", "", f"at most {limit} {unit}", value <= limit)


def print_row(row):
    verdict = {True: "met", False: "MISSED", None: ""}[row.met]
    line = f"  {row.label:<42}{row.value:>9}   {row.comparison:<22}  {row.target:<16}{verdict}"
    print(line.rstrip(), flush=True)
