"""Tells whether an IP address, in any spelling, is a private or a cloud's metadata address."""

import ipaddress
import re
from socket import inet_aton

_SPELT_IN_A_NAME = r"(\d{1,3})[.-](\d{1,3})[.-](\d{1,3})[.-](\d{1,3})\.(?:nip|sslip|xip)\.io$"


def kind_of(host: str) -> str:
    if spelt := re.search(_SPELT_IN_A_NAME, host):
        host = ".".join(spelt.groups())
    try:
        # `inet_aton` reads the decimal, octal and hexadecimal spellings that clients accept.
        address = ipaddress.ip_address(host.partition("%")[0] if ":" in host else inet_aton(host))
    except (OSError, ValueError):
        return ""
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_link_local:
        return "metadata"
    return "" if address.is_global or address.is_loopback or address.is_unspecified else "private"
