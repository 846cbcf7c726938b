import socket
from pathlib import Path

import pytest

from fogline.server.config import Config
from fogline.server.main import _listen
from fogline.server.transport.addresses import Addresses
from fogline.storage.database import StorageError
from fogline.storage.sqlite import Sqlite


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with _listen("::", 0) as listener:
        assert not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)


def test_a_bad_data_folder_or_proxy_gets_an_error_that_names_the_option(tmp_path):
    with pytest.raises(StorageError, match="--data"):
        Sqlite(Path(__file__))
    with pytest.raises(ValueError, match=r"--trusted-proxies.*'nginx'"):
        Addresses(Config(data=tmp_path, trusted_proxies="nginx"))
