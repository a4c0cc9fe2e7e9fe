"""The zip around a backup. Neither way is more than one of its files in memory."""

import io
import struct
import zipfile
import zlib
from typing import IO, NamedTuple

from ricordo.backup import limits
from ricordo.backup.limits import damaged, too_big
from ricordo.decks.limits import MEGABYTE
from ricordo.engine.errors import RicordoError

_LOCAL_HEADER = struct.Struct("<4s22xHH")  # its mark, and the lengths of the two parts that follow
_ENCRYPTED = 0x1


class _Tail(io.BytesIO):
    """The end of a file, whose start has been sent on."""

    _start = 0

    def tell(self) -> int:
        return self._start + super().tell()

    def seek(self, position: int, whence: int = 0, /) -> int:
        return self._start + super().seek(position - self._start)

    def take(self) -> bytes:
        content = self.getvalue()
        self._start += len(content)
        super().seek(0)
        self.truncate()
        return content


class Packer:
    """Gives a zip piece by piece, and refuses to make one that the reader would."""

    def __init__(self) -> None:
        self._tail = _Tail()
        self._zip = zipfile.ZipFile(self._tail, "w")
        self._size = 0

    def add(self, files: dict[str, bytes]) -> bytes:
        for name, content in files.items():
            self._size += len(content)
            check_sizes(len(self._zip.filelist) + 1, self._size, len(content))
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            method = zipfile.ZIP_DEFLATED if name.endswith(".json") else zipfile.ZIP_STORED
            self._zip.writestr(member, content, method)
        return self._tail.take()

    def finish(self) -> bytes:
        self._zip.close()
        return self._tail.take()


def check_sizes(files: int, total: int, largest: int) -> None:
    if files > limits.MOST_FILES or total > limits.MEGABYTES * MEGABYTE:
        raise too_big()
    if largest > limits.PART_MEGABYTES * MEGABYTE:
        raise too_big()


class Place(NamedTuple):
    """Where a file lies in the zip. With this the server reads it, and never the zip's own list."""

    name: str
    start: int
    packed: int
    size: int
    is_deflated: bool
    crc: int

    def read(self, file: IO[bytes]) -> bytes:
        file.seek(self.start)
        content = file.read(self.packed)
        if self.is_deflated:
            try:
                content = zlib.decompressobj(-zlib.MAX_WBITS).decompress(content, self.size + 1)
            except zlib.error as error:
                raise damaged(self.name, error) from None
        if len(content) != self.size or zlib.crc32(content) != self.crc:
            raise damaged(self.name, "it is not as it was packed")
        return content


class Unpacker:
    """Finds files in a stranger's zip, in whichever folder they were zipped again."""

    def __init__(self, file: IO[bytes], landmark: str) -> None:
        self._file = file
        try:
            with zipfile.ZipFile(file) as archive:
                members = archive.infolist()
        except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError, struct.error):
            message = "the backup is cut short or damaged; copy or save it again"
            raise RicordoError("backup_cut_short", message) from None
        self._members = {member.filename.replace("\\", "/"): member for member in members}
        self.roots = [
            name.removesuffix(landmark)
            for name in self._members
            if name.rpartition("/")[2] == landmark
        ]
        self._files = self._size = 0

    def find(self, name: str) -> Place:
        """Each call counts towards the limits, so naming one file many times gains nothing."""
        member = self._members.get(self.roots[0] + name)
        if member is None:
            raise damaged(name, "the file is missing")
        is_deflated = member.compress_type == zipfile.ZIP_DEFLATED
        is_plain = is_deflated or member.compress_type == zipfile.ZIP_STORED
        if member.flag_bits & _ENCRYPTED or not is_plain:
            message = "the backup is locked or packed in an unusual way; use an ordinary zip"
            raise RicordoError("backup_zip_method", message)
        self._files, self._size = self._files + 1, self._size + member.file_size
        check_sizes(self._files, self._size, member.file_size)
        if member.compress_size > member.file_size * 9 // 8 + 1024:
            raise damaged(name, "it is larger packed than unpacked")
        start = self._start_of(member, name)
        return Place(name, start, member.compress_size, member.file_size, is_deflated, member.CRC)

    def _start_of(self, member: zipfile.ZipInfo, name: str) -> int:
        try:
            self._file.seek(member.header_offset)
            mark, *lengths = _LOCAL_HEADER.unpack(self._file.read(_LOCAL_HEADER.size))
        except (OSError, OverflowError, ValueError, struct.error):
            mark = None
        if mark != b"PK\3\4":
            raise damaged(name, "it is not where the zip says")
        return member.header_offset + _LOCAL_HEADER.size + int(sum(lengths))
