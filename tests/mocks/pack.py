"""Writes an archive with Python's own libraries: pack.py ARCHIVE < entries.json.

An entry has a "name", and one of "text", "zeros" (a count), "file", "symlink" and "hardlink".
A name is stored as it is given, however wrong.
"""
import io
import json
import pathlib
import stat
import sys
import tarfile
import zipfile

path = sys.argv[1]
entries = json.load(sys.stdin)


def contents(entry):
    if "file" in entry:
        return pathlib.Path(entry["file"]).read_bytes()
    return entry.get("text", "").encode() + bytes(entry.get("zeros", 0))


if path.lower().endswith((".zip", ".jar")):
    with zipfile.ZipFile(path, "w") as archive:
        for entry in entries:
            info = zipfile.ZipInfo(entry["name"])
            if "symlink" in entry:
                info.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(info, entry.get("symlink") or contents(entry), zipfile.ZIP_DEFLATED)
else:
    compression = {"tar": "", "tgz": "gz"}.get(suffix := path.rsplit(".", 1)[1], suffix)
    with tarfile.open(path, "w:" + compression) as archive:
        for entry in entries:
            info = tarfile.TarInfo(entry["name"])
            info.size = len(data := contents(entry))
            for key, kind in (("symlink", tarfile.SYMTYPE), ("hardlink", tarfile.LNKTYPE)):
                if key in entry:
                    info.type, info.linkname = kind, entry[key]
            archive.addfile(info, io.BytesIO(data))
