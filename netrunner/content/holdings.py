"""Rows for what systems hold: files, devices and remote programs."""

from typing import Literal, TypeAlias

from attrs import frozen

from netrunner.content.nets import Paper
from netrunner.protocol.view import FileKind, KeyKind

Subject: TypeAlias = Literal["target", "office", "front", "sibling", "landmark"]


@frozen
class DeviceKind:
    label: str
    summary: str
    effect: Literal["survey", "diagnose", "hinder", "distract", "follow"]
    names: tuple[tuple[str, str], ...]
    verb: str = "Switch"


@frozen
class Holding:
    kind: FileKind = "paper"
    device: str | None = None
    """If it is a device and not a file."""
    papers: tuple[Paper, ...] = ()
    tier: int = 1
    grade: str = "confidential"
    inner: bool = False
    """It lies in the vault, or for a device in the control room, where there is one."""
    pay_percent: int = 0
    download_percent: int = 0
    program_edge: int = 0
    """For a program: how far its skill is above the tier's."""
    prerelease_on: int = 0
    exploit: int = 0
    cipher_edge: int | None = None
    """Its cipher's rating, above the Complexity of the tier's target."""
    admins_only: bool = False
    deleted: bool = False
    edits: tuple[str, ...] = ()
    raid_ms: int = 0
    about: Subject | None = None
    key: KeyKind | None = None
    """A key to the system that it is about. With none, a paper gives the way there."""
