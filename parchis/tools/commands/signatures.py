"""Checking the ECDSA P-256 signatures that browsers make."""

import sys
import sysconfig

from parchis.match.record.encoding import from_base64url
from parchis.net.wire.packets import Note
from parchis.tools.build.node import ROOT, SetupError

# A clone installs nothing into the Python that runs it: its packages are in .venv.
sys.path.append(sysconfig.get_path("platlib", "venv", {"platbase": str(ROOT / ".venv")}))
try:
    from cryptography.exceptions import InvalidSignature
    from cryptography.hazmat.primitives.asymmetric import ec, utils
    from cryptography.hazmat.primitives.hashes import SHA256
except ImportError as error:
    raise SetupError(
        f"checking an online game needs the cryptography package ({error}): "
        "run `python3 tests/run.py` once, or `pip install .`"
    ) from None


def is_genuine(note: Note) -> bool:
    try:
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), from_base64url(note.key))
        # WebCrypto writes the two numbers side by side, in 32 bytes each.
        raw = from_base64url(note.signature)
        signature = utils.encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        key.verify(signature, note.body.encode(), ec.ECDSA(SHA256()))
    except (ValueError, InvalidSignature):
        return False
    return len(raw) == 64
