"""Which of a computer's addresses is offered to phones. The computers are made up."""

import ifaddr
import pytest

from pusoy.server.common import lan
from tests.server.clients import Guest

HEADING = "Iface Destination Gateway Flags RefCnt Use Metric Mask\n"


@pytest.fixture
def computer(tmp_path, monkeypatch):
    """An adapter is written `name=address/prefix`, and on Windows `description|name=...`."""
    monkeypatch.setattr(lan, "ROOT", tmp_path)
    monkeypatch.setattr("platform.release", lambda: "6.1")

    def adapter(written):
        names, _, network = written.partition("=")
        description, _, name = names.rpartition("|")
        address, _, prefix = network.partition("/")
        ips = [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(address, int(prefix or 24), name)]
        return ifaddr.Adapter("{GUID}" if description else name, description or name, ips)

    def has(*adapters, files=None):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: list(map(adapter, adapters)))
        for name, content in (files or {}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(content)
        return lan.lan_address()

    return has


@pytest.mark.parametrize(
    "other",
    [
        "lo=127.0.0.1",
        "en5=169.254.3.4",
        "vboxnet0=192.168.56.1",
        "docker0=172.17.0.1",
        "bridge100=192.168.64.1",
        "utun4=192.168.9.2",
        "wg0=192.168.9.2",
        "office=192.168.9.2/32",
        "mesh=100.101.1.2/10",
        "VirtualBox Host-Only Ethernet Adapter|Ethernet 2=192.168.56.1",
        "VMware Virtual Ethernet Adapter for VMnet8|VMware Network Adapter=192.168.80.1",
        "Hyper-V Virtual Ethernet Adapter|vEthernet (nat)=192.168.112.1/20",
        "TAP-Windows Adapter V9|Local Area Connection=192.168.9.2",
    ],
)
def test_a_machines_or_a_vpns_adapter_is_never_offered(computer, other):
    assert computer(other, "wlan0=10.0.0.23") == "10.0.0.23"
    assert computer(other) is None


@pytest.mark.parametrize(
    "real",
    [
        "en0=172.20.10.2/28",
        "br0=192.168.1.9",
        "ap0=192.168.43.1",
        "Intel(R) Wi-Fi 6 AX201|Wi-Fi=192.168.254.104",
        "Hyper-V Virtual Ethernet Adapter #2|vEthernet (External)=192.168.1.9",
    ],
)
def test_hotspots_and_bridges_to_the_router_are_offered(computer, real):
    assert computer(real) == real.partition("=")[2].partition("/")[0]


def test_a_network_that_this_computer_made_comes_last(computer):
    assert computer("lab=192.168.7.1", "en0=10.0.0.23") == "10.0.0.23"


def test_linux_is_asked_about_routes_and_links(computer):
    adapters = "usb0=192.168.7.2", "work=192.168.9.2", "eth1=192.168.1.5", "wlan0=10.0.0.23"
    routes = [("work", 50), ("eth1", 100), ("wlan0", 600)]
    rows = "".join(f"{name} 00000000 0100000A 0003 0 0 {cost} 00000000\n" for name, cost in routes)
    files = {"proc/net/route": HEADING + rows, "sys/class/net/work/type": "65534\n"}
    assert computer(*adapters, files=files) == "192.168.1.5"
    assert computer(*adapters, files={"sys/class/net/eth1/operstate": "down\n"}) == "10.0.0.23"


def test_a_containers_own_address_is_not_offered(computer):
    assert computer("eth0=172.17.0.2/16") == "172.17.0.2"
    assert computer("eth0=172.17.0.2/16", files={".dockerenv": ""}) is None


def test_an_address_that_windows_only_remembers_is_not_offered(computer, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", "win32")
        patch.setattr(lan, "_is_held", lambda address: str(address) == "10.0.0.23")
        found = computer("Realtek|Ethernet=192.168.1.5", "Intel|Wi-Fi=10.0.0.23")
    assert found == "10.0.0.23"


def test_links_follow_the_computer_to_another_network(computer, serve, monkeypatch):
    ana = Guest(serve())
    monkeypatch.setattr("pusoy.server.common.network.is_everywhere", lambda host: True)
    code = ana.create()
    for address in "192.168.1.5", "10.0.0.23":
        computer(f"wlan0={address}")
        link = f"{ana.url.replace('127.0.0.1', address)}/r/{code}"
        assert ana.get(f"/api/rooms/{code}/link").json() == {"link": link, "link_is_local": False}
        assert ana.join(code).latest["welcome"]["link"] == link
