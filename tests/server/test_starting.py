import socket
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from fogline.server.config import Config
from fogline.server.main import _listen
from fogline.server.transport.addresses import Addresses
from fogline.storage.database import StorageError
from fogline.storage.sqlite import Sqlite


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this machine has no IPv6")
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with _listen("::", 0) as listener:
        assert not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)


def test_metrics_have_cpu_time_and_memory_that_do_not_depend_on_linux(server):
    families = text_string_to_metric_families(server.get("/metrics").text)
    figures = {sample.name: sample.value for family in families for sample in family.samples}
    assert figures["fogline_cpu_seconds_total"] > 0
    assert figures["fogline_resident_memory_bytes"] > 10e6


def test_a_bad_data_folder_or_proxy_gets_an_error_that_names_the_option(tmp_path):
    with pytest.raises(StorageError, match="--data"):
        Sqlite(Path(__file__))
    with pytest.raises(ValueError, match=r"--trusted-proxies.*'nginx'"):
        Addresses(Config(data=tmp_path, trusted_proxies="nginx"))
