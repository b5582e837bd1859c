"""Fetches a Google Sheet as a workbook: over HTTPS, from Google's own hosts, and within the limits."""

import re
import ssl
import threading
from http.client import HTTPException, HTTPResponse
from queue import Empty, SimpleQueue
from urllib.parse import urljoin
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler

import certifi

from kitgen import limits
from kitgen.diagnostics import Invalid, KitgenError, quoted
from kitgen.game.reading.links import workbook_address
from kitgen.progress import doing
from kitgen.read.tables.workbook import open_workbook

_GOOGLE = r"https://(?:docs\.google\.com|[a-z0-9-]+\.googleusercontent\.com)(?::443)?/[!-~]*"
_SIGN_IN = r"https://(?:accounts\.google\.com/|(?:www|docs)\.google\.com/(?:accounts|a/[^/]+)/ServiceLogin)"
_REDIRECTS = (301, 302, 303, 307, 308)
_MOST_REDIRECTS = 5
_SHARE = 'in the sheet, press Share, and set General access to "Anyone with the link", as Viewer'
_LATER = "try again in a few minutes"


@doing("Fetching the sheet")
def download(link: str) -> bytes:
    """A workbook that kitgen can open, and that is not empty. Raises Invalid for anything else."""
    address, outcome, given_up = workbook_address(link), SimpleQueue[bytes | Exception](), threading.Event()

    def work() -> None:
        try:
            outcome.put(_fetch(address, given_up))
        except Exception as error:
            outcome.put(error)

    # A socket's own timeout starts again with each byte, and does not cover looking up a name.
    threading.Thread(target=work, daemon=True).start()
    try:
        result = outcome.get(timeout=limits.DOWNLOAD_SECONDS)
    except Empty:
        result = TimeoutError()
    finally:
        given_up.set()
    if isinstance(result, Exception):
        raise _explained(result) from None
    _check(result)
    return result


def _explained(error: Exception) -> Exception:
    reason = getattr(error, "reason", None)
    if isinstance(error, TimeoutError) or isinstance(reason, TimeoutError):
        return limits.exceeded("seconds for a download", limits.DOWNLOAD_SECONDS, f"check your connection, or {_LATER}")
    if isinstance(reason, ssl.SSLCertVerificationError):
        hint = "check this computer's date; on a public network, sign in to the network first"
        return Invalid("what answered could not prove that it is Google", hint, "download")
    if isinstance(error, OSError):
        return Invalid("Google could not be reached", "check that this computer is online, and try again", "download")
    return _odd() if isinstance(error, HTTPException | ValueError) else error


def _fetch(address: str, given_up: threading.Event) -> bytes:
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())  # Python for macOS comes with no certificates.
    opener = OpenerDirector()  # With these handlers alone, it knows no other scheme and follows no redirect.
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler(context=context))
    for _ in range(_MOST_REDIRECTS + 1):
        if re.match(_SIGN_IN, address):
            raise _private()
        if not re.fullmatch(_GOOGLE, address):
            message = f"the answer leads to {quoted(address)}, and kitgen fetches only from Google Sheets, over HTTPS"
            raise Invalid(message, f"{_SHARE}; or {_LATER}", "download")
        with opener.open(address, timeout=limits.DOWNLOAD_SECONDS) as response:
            if response.status not in _REDIRECTS:
                return _body(response, given_up)
            address = urljoin(address, response.headers.get("Location", ""))
    raise _odd()


def _body(response: HTTPResponse, given_up: threading.Event) -> bytes:
    if response.status in (401, 403):
        raise _private()
    if response.status in (404, 410):
        raise Invalid("Google has no sheet at this link", f"copy the link again; {_SHARE}", "download")
    if response.status != 200:
        raise Invalid(f"Google answered with the error {response.status}", _LATER, "download")
    data = bytearray()
    while not given_up.is_set() and (part := response.read1(1 << 16)):
        data += part
        hint = "move large pictures out of the sheet, or download it yourself"
        limits.enforce(len(data), limits.DOWNLOAD_BYTES, "bytes in a download", hint)
    if response.length:  # It broke off.
        raise _odd()
    if response.headers.get_content_type() == "text/html":
        raise _private()
    return bytes(data)


def _check(data: bytes) -> None:
    try:
        filled = [any(any(cells) for _, cells in sheet.read().rows) for sheet in open_workbook(data, "the download")]
    except Invalid as invalid:
        raise (invalid if invalid.code == "limit" else _odd()) from None
    except KitgenError:
        raise _odd() from None
    if not any(filled):
        raise Invalid("the sheet is empty", "put the cards into it, one to a row", "download")


def _private() -> Invalid:
    hint = f"{_SHARE}; to keep it private, choose File > Download > Microsoft Excel, and open that file"
    return Invalid("this sheet is private, so Google does not give it to kitgen", hint, "private")


def _odd() -> Invalid:
    return Invalid("Google's answer is not a whole workbook", _LATER, "download")
